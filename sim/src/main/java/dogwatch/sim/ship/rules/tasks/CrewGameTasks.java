package dogwatch.sim.ship.rules.tasks;

import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.Optional;

/** Who is dealt the games that take two or more players, and who may open them. */
public final class CrewGameTasks {
    private CrewGameTasks() {}

    /**
     * Whether the task can be such a game. The director deals one only where two players can take part. A lone player meets one, with
     * an AI partner, only in a repair that they start themselves.
     */
    static boolean mayBeDealt(ShipState ship, TaskPlan plan) {
        boolean own = ship.post(plan.station()).player() != null
                && (ship.players() > 1 || plan.terms().urgency() == TaskTerms.Urgency.VOLUNTARY);
        return !ship.scenario().script().teaches() && (own || leftToHands(ship, plan));
    }

    /** Whether the task is such a game at a station that the AI crew hold. The players who are hands then get its card. */
    public static boolean offeredToHands(ShipState ship, Task task) {
        return task.status() == TaskStatus.PENDING && leftToHands(ship, task.plan()) && needsPartner(ship, task);
    }

    public static boolean needsPartner(ShipState ship, Task task) {
        return ship.repairGames().stream()
                .anyMatch(game -> game.needsPartner() && task.plan().game().equals(Optional.of(game.type())));
    }

    private static boolean leftToHands(ShipState ship, TaskPlan plan) {
        return ship.post(plan.station()).player() == null
                && ship.hands().seats().stream().anyMatch(seat -> seat.player() != null)
                && ship.players() > 1;
    }

    /** Whether the player is in a game with others. */
    public static boolean playing(ShipState ship, String player) {
        return ship.openTasks().stream()
                .anyMatch(task -> task.attempt()
                        .filter(attempt -> !attempt.hasLeft(player))
                        .map(Task.Attempt::partners)
                        .filter(partners -> partners.contains(player) || player.equals(task.claimedBy()))
                        .isPresent());
    }
}
