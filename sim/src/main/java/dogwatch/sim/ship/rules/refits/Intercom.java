package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Rallies the hands, who walk and work faster and resent it afterwards. */
final class Intercom implements RefitBehaviour {
    private static final int MORALE = 2;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.intercom.used");
        RefitRules.pay(ship, Gauge.MORALE, MORALE);
    }
}
