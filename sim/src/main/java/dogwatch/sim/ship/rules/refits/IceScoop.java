package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.ShipTravel;

/** Gathers ice for the air reserve and the coolant, for as long as the ship is moving. */
final class IceScoop implements RefitBehaviour {
    private static final double AIR_A_SECOND = 1;
    private static final long LOAD_MILLIS = 10_000;
    private static final double COOLANT_A_LOAD = 3;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        if (ShipTravel.speed(ship.state()) == 0) {
            throw ship.refusal("refused.ice_scoop.still");
        }
        ship.note(NoteKind.PLAIN, "refit.ice_scoop.used");
    }

    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        if (ShipTravel.speed(ship.state()) == 0) {
            return;
        }
        Interior interior = ship.state().interior();
        ship.set(interior.withReserve(Math.min(Gauge.FULL, interior.reserve() + AIR_A_SECOND * ShipTime.STEP_SECONDS)));
        if ((ship.now() - use.startedAt()) % LOAD_MILLIS == 0) {
            ship.adjustHealth(SystemId.COOLANT, COOLANT_A_LOAD, RefitRules.name(use.refit()));
            Power power = ship.state().power();
            if (power.coolantUnits() < Power.COOLANT_UNITS) {
                ship.set(power.withCoolantUnits(power.coolantUnits() + 1));
                ship.note(NoteKind.GOOD, "note.coolant_units", power.coolantUnits() + 1);
            }
        }
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.ice_scoop.done");
    }
}
