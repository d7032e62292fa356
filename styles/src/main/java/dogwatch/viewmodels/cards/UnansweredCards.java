package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what waits for an answer at a station. */
public final class UnansweredCards {
    private UnansweredCards() {}

    /** Returns the calls and forks that a station's player answers: Command's, or anyone's while the AI holds Command. Null is a hand. */
    public static List<Decision> decisionsAt(@Nullable Station station, ShipState ship) {
        return station == Station.COMMAND || ship.post(Station.COMMAND).player() == null ? ship.decisions() : List.of();
    }

    /** Returns the calls and forks that wait for a player rather than for the AI captain. */
    public static List<Decision> decisionsForPlayers(ShipState ship) {
        return ship.players() > 0 ? ship.decisions() : List.of();
    }

    /** Whether nothing at a console can do the task, so that it must not call a player to its station. */
    public static boolean onlyForAProp(Task task) {
        TaskPlan plan = task.plan();
        return plan.terms().urgency() == TaskTerms.Urgency.FOR_A_PROP
                && plan.game().isEmpty()
                && plan.order().isEmpty();
    }

    /** Returns how many tasks wait for a station's holder, and how many calls if that is a player at Command. */
    public static long at(Station station, ShipState ship) {
        long calls = station == Station.COMMAND && ship.post(station).player() != null
                ? ship.decisions().stream().filter(decision -> !decision.fork()).count()
                : 0;
        return calls + TaskCardModel.waitingAt(station, ship);
    }

    /** Whether what waits at a station is for a player: one holds it, or the AI crew leave a task there for one. */
    public static boolean wantAPlayer(Station station, ShipState ship) {
        return ship.post(station).player() != null
                || ship.openTasks().stream().anyMatch(task -> task.plan().station() == station && leftForAPlayer(task));
    }

    /** Whether the AI crew hold back from the task for long, or for good, so that a player can do it. */
    public static boolean leftForAPlayer(Task task) {
        TaskTerms.Urgency urgency = task.plan().terms().urgency();
        return urgency == TaskTerms.Urgency.LESSON || urgency.reserved();
    }
}
