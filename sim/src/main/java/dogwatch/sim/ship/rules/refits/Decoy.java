package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Lowers attention, and takes a raider's shots for as long as it lasts. */
final class Decoy implements RefitBehaviour {
    private static final double ATTENTION = 40;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.decoy.used");
        ship.adjustGauge(Gauge.ATTENTION, -ATTENTION);
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.decoy.done");
    }
}
