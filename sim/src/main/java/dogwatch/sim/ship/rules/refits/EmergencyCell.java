package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Charges the battery, and adds to the supply whatever the state of the reactor and the grid. */
final class EmergencyCell implements RefitBehaviour {
    private static final double CHARGE = 50;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.GOOD, "refit.emergency_cell.used");
        ship.adjustGauge(Gauge.BATTERY, CHARGE);
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.emergency_cell.done");
    }
}
