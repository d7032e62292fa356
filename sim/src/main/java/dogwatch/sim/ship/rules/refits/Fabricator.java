package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Makes a repair part out of battery charge, power and time. */
final class Fabricator implements RefitBehaviour {
    private static final int BATTERY = 60;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.fabricator.used");
        RefitRules.pay(ship, Gauge.BATTERY, BATTERY);
    }

    /** The work stands still in a brownout. */
    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        if (ship.state().power().flow().brownout()) {
            RefitRules.put(ship, use.withEndsAt(use.endsAt() + ShipTime.STEP_MILLIS));
        }
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.GOOD, "refit.fabricator.done");
        ship.adjustGauge(Gauge.PARTS, 1);
    }

    /** The battery's charge is lost, but the part can be started again. */
    @Override
    public void stop(ShipTransaction ship, RefitUse use) {
        RefitRules.put(ship, use.withSpent(use.spent() - 1));
    }
}
