package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;

/** Judges the scenario's objectives. */
public final class Objectives {
    private Objectives() {}

    public static void judge(ShipTransaction ship) {
        for (Objective objective : undecided(ship)) {
            if (ship.state().decides(objective)) {
                settle(ship, objective, objective.judged() == Objective.Judged.ONCE);
            }
        }
    }

    static void judgeAtEnd(ShipTransaction ship, boolean cameThrough) {
        for (Objective objective : undecided(ship)) {
            boolean counts = cameThrough || objective.judged() == Objective.Judged.ONCE;
            settle(ship, objective, counts && ship.state().meetsAll(objective.conditions()));
        }
    }

    private static List<Objective> undecided(ShipTransaction ship) {
        return Lists.without(
                ship.scenario().script().objectives(),
                objective -> ship.state().progress().of(objective).isPresent());
    }

    private static void settle(ShipTransaction ship, Objective objective, boolean met) {
        WatchProgress progress = ship.state().progress();
        ship.set(progress.withSettled(
                Lists.plus(progress.settled(), new WatchProgress.Settled(objective.id(), met, ship.now()))));
        ship.log(new ShipEvent.ObjectiveSettled(objective.title(), met));
    }
}
