package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.interior.Gas;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.Incidents;

/** Seals a breach, or the hole in an abandoned room, and fills the room with fumes as it sets. */
final class PatchGel implements RefitBehaviour {
    private static final double FUMES = 0.6;
    private static final double HULL = 10;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        Compartment id = requireNonNull(use.room());
        Interior interior = ship.state().interior();
        Room room = interior.room(id);
        if (!room.holed()) {
            throw ship.refusal("refused.patch_gel.whole", ship.name(id));
        }
        ship.note(NoteKind.GOOD, "refit.patch_gel.used", ship.name(id));
        ship.adjustHealth(SystemId.HULL, HULL, RefitRules.name(use.refit()));
        Gas gas = room.gas().withFumes(room.gas().fumes() + FUMES * id.volume());
        ship.set(interior.with(room.withHole(0).withGas(gas))
                .withAbandoned(Lists.without(interior.abandoned(), id::equals)));
        for (ActiveIncident incident : ship.state().activeIncidents()) {
            if (incident.plan().type() == Incident.Type.BREACH && incident.room() == id) {
                Incidents.cancel(ship, incident.id());
            }
        }
    }
}
