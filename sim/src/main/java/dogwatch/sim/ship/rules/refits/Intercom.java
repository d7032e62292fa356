package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;

/** Rallies the hands, who walk and work faster, and at the end mend whatever system they stand by. */
public final class Intercom implements RefitBehaviour {
    private static final int MORALE = 3;
    private static final double MENDED = 4;

    /** Returns the damaged system in the room of each hand who is up. One with two hands by it is listed twice. */
    public static List<SystemId> withinReach(ShipState ship) {
        return ship.interior().people().stream()
                .filter(person -> !person.down())
                .flatMap(person -> person.room().houses().stream())
                .filter(system -> ship.system(system).value() < SystemState.FULL)
                .toList();
    }

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.intercom.used");
        RefitRules.pay(ship, Gauge.MORALE, MORALE);
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        withinReach(ship.state()).forEach(system -> ship.adjustHealth(system, MENDED, RefitRules.name(use.refit())));
    }
}
