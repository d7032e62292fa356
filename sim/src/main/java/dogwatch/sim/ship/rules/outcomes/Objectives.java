package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryState;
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
                ship.state().objectives(),
                objective -> ship.state().progress().of(objective).isPresent());
    }

    /** Tells the crew of a hidden objective, or brings back one that was cancelled. */
    public static void reveal(ShipTransaction ship, Objective objective) {
        if (!ship.state().objectives().contains(objective)) {
            StoryState story = ship.state().story();
            ship.set(story.withRevealed(
                            Lists.plus(Lists.without(story.revealed(), objective.id()::equals), objective.id()))
                    .withCancelled(Lists.without(story.cancelled(), objective.id()::equals)));
            ship.note(NoteKind.CALL, "note.objective_revealed", objective.title());
        }
    }

    /** Drops an objective, unless it has been met. The crew are told only if they knew of it. */
    public static void cancel(ShipTransaction ship, Objective objective) {
        ShipState state = ship.state();
        if (state.progress().met(objective) || state.story().cancelled().contains(objective.id())) {
            return;
        }
        ship.set(state.story().withCancelled(Lists.plus(state.story().cancelled(), objective.id())));
        if (state.objectives().contains(objective)) {
            ship.note(NoteKind.PLAIN, "note.objective_cancelled", objective.title());
        }
    }

    /** Decides an objective, in place of any earlier verdict. */
    public static void settle(ShipTransaction ship, Objective objective, boolean met) {
        WatchProgress progress = ship.state().progress();
        ship.set(progress.withSettled(Lists.plus(
                Lists.without(progress.settled(), old -> old.objectiveId().equals(objective.id())),
                new WatchProgress.Settled(objective.id(), met, ship.now()))));
        ship.log(new ShipEvent.ObjectiveSettled(objective.title(), met));
    }
}
