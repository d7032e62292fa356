package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchProgress;
import java.util.Objects;

/** Works out a watch's score. */
public final class Scoring {
    public static final int FOR_AN_ORDER = 40;
    public static final int FOR_WORK_BY_HAND = 40;
    public static final int FOR_AN_OBJECTIVE = 500;
    public static final int FOR_A_CURE = 170;
    public static final int FOR_A_PART = 200;
    public static final int FOR_A_POINT_OF_MORALE = 15;
    public static final int FOR_A_POINT_OF_DAMAGE = -6;

    /** Points per second left. It is about what a good crew earns by working, so finishing early never costs points. */
    public static final int FOR_A_SECOND_SPARED = 12;

    /** A game's score of 1000 is worth 200 points. */
    public static final int GAME_SCORE_PER_POINT = 5;

    private Scoring() {}

    /**
     * The parts of a score. The total is never below 0.
     *
     * @param tasks what the tasks and the hands' jobs have earned
     * @param condition the total health of all systems, or 0 unless the watch was completed
     * @param pay the change in pay since the start, like the two that follow; each may be negative
     * @param distance the kilometres made good, on a course that forks
     * @param damage what the damage taken has cost, which is never positive
     */
    public record Score(
            int tasks, int objectives, int condition, int pay, int morale, int parts, int distance, int damage) {
        public int total() {
            return Math.max(0, tasks + objectives + condition + pay + morale + parts + distance + damage);
        }
    }

    /** Returns the points for a task that is done on the panels. A cure is worth about as much as its game would be. */
    public static int forOrder(TaskPlan plan) {
        if (plan.terms().urgency() == TaskTerms.Urgency.REQUESTED) {
            return 0;
        }
        return plan.incidentId() != null && !plan.terms().cures().isEmpty() ? FOR_A_CURE : FOR_AN_ORDER;
    }

    static int forGame(MiniGameResult result) {
        return result.outcome().succeedsTask() ? result.score() / GAME_SCORE_PER_POINT : 0;
    }

    public static Score of(ShipState ship) {
        int tasks = ship.tasks().stream()
                        .map(Task::credit)
                        .filter(Objects::nonNull)
                        .mapToInt(Task.Credit::points)
                        .sum()
                + ship.hands().points();
        long met = ship.progress().settled().stream()
                .filter(WatchProgress.Settled::met)
                .count();
        double health = ship.standing() == ShipState.Standing.COMPLETED
                ? ship.systems().stream().mapToDouble(SystemState::value).sum()
                : 0;
        long spared = secondsSpared(ship);
        Supplies supplies = ship.supplies();
        Script script = ship.scenario().script();
        return new Score(
                tasks,
                (int) (met * FOR_AN_OBJECTIVE + spared * FOR_A_SECOND_SPARED),
                (int) Math.round(health),
                (int) Math.round(supplies.pay() - script.startingPay()),
                (int) Math.round(supplies.morale() - script.startingMorale()) * FOR_A_POINT_OF_MORALE,
                (supplies.parts() - supplies.drawnParts() - script.start().parts()) * FOR_A_PART,
                script.course().placed() ? (int) ship.progress().distance() : 0,
                (int) Math.round(ship.progress().damage()) * FOR_A_POINT_OF_DAMAGE);
    }

    /** Returns the seconds that were left when the story ended a watch that was won, and otherwise 0. */
    public static long secondsSpared(ShipState ship) {
        return ship.progress().finished() && ship.won()
                ? ShipTime.secondsLeft(ShipTime.millis(ship.scenario().duration()) - ship.now())
                : 0;
    }
}
