package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchProgress;
import java.util.Objects;

/** Works out a watch's score, and whether it was won. */
public final class Scoring {
    public static final int FOR_AN_ORDER = 40;
    public static final int FOR_WORK_BY_HAND = 40;
    public static final int FOR_AN_OBJECTIVE = 500;

    /** Points per second left. It is about what a good crew earns by working, so finishing early never costs points. */
    private static final int FOR_A_SECOND_SPARED = 12;

    /** A game's score of 1000 is worth 200 points. */
    private static final int GAME_SCORE_PER_POINT = 5;

    private Scoring() {}

    /** The parts of a score. The condition is the total health of all systems, or 0 unless the watch was completed. */
    public record Score(int tasks, int objectives, int condition) {
        public int total() {
            return tasks + objectives + condition;
        }
    }

    static int forGame(MiniGameResult result) {
        return result.outcome().succeedsTask() ? result.score() / GAME_SCORE_PER_POINT : 0;
    }

    public static Score of(ShipState ship) {
        int tasks = ship.tasks().stream()
                .map(Task::credit)
                .filter(Objects::nonNull)
                .mapToInt(Task.Credit::points)
                .sum();
        long met = ship.progress().settled().stream()
                .filter(WatchProgress.Settled::met)
                .count();
        double health = ship.standing() == ShipState.Standing.COMPLETED
                ? ship.systems().stream().mapToDouble(SystemState::value).sum()
                : 0;
        long spared = ship.progress().finished() && won(ship)
                ? ShipTime.secondsLeft(ShipTime.millis(ship.scenario().duration()) - ship.now())
                : 0;
        return new Score(
                tasks, (int) (met * FOR_AN_OBJECTIVE + spared * FOR_A_SECOND_SPARED), (int) Math.round(health));
    }

    public static boolean won(ShipState ship) {
        Script script = ship.scenario().script();
        boolean ended = script.endless() ? !ship.running() : ship.standing() == ShipState.Standing.COMPLETED;
        return ended
                && script.objectives().stream()
                        .allMatch(objective ->
                                objective.optional() || ship.progress().met(objective));
    }
}
