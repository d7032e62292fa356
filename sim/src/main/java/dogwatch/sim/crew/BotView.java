package dogwatch.sim.crew;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What an AI crew member can see when deciding.
 *
 * @param ship the ship as their station's panel shows it
 * @param tasks the open tasks that they may take on
 * @param reserved the goals of the orders that are still being left for a lone player
 */
record BotView(ShipState ship, List<Task> tasks, List<Condition> reserved) {
    private static final long GRACE_MILLIS = 15_000;
    private static final long LESSON_GRACE_MILLIS = 45_000;

    /** A bot takes up an order this long before it must be met, even one that was being left for the player. */
    private static final long LEAD_MILLIS = 14_000;

    static BotView from(ShipState ship, Station station) {
        List<Task> theirs = new ArrayList<>();
        List<Condition> reserved = new ArrayList<>();
        for (Task task : ship.openTasks()) {
            if (leftForPlayer(ship, task, station)) {
                reserved.addAll(task.plan().goals());
            } else if (task.plan().concerns(station)) {
                theirs.add(task);
            }
        }
        return new BotView(ship.seenFrom(station), theirs, reserved);
    }

    /** Returns whether a bot should leave the task for the player. It does not wait on an order that they share. */
    private static boolean leftForPlayer(ShipState ship, Task task, Station station) {
        if (task.plan().terms().urgency().reserved()) {
            return true;
        }
        boolean shared = ship.posts().stream()
                .anyMatch(post -> post.player() != null && task.plan().concerns(post.station()));
        // A request, or a cure that has been chosen, is work that someone has already asked for.
        boolean asked = task.plan().terms().urgency() == TaskTerms.Urgency.REQUESTED
                || task.plan().terms().cure() != null;

        if (ship.players() != 1
                || shared
                || asked
                || cannotWait(ship, task)
                || !ship.post(station).open(ship.now())
                || dueSoon(ship, task)) {
            return false;
        }
        boolean lesson = task.plan().terms().urgency() == TaskTerms.Urgency.LESSON;
        return ship.now() - task.createdAt() < (lesson ? LESSON_GRACE_MILLIS : GRACE_MILLIS);
    }

    /**
     * Whether an order is met at once, as when a threat closes or a fire burns. In a lesson those are the player's to
     * try. A player at Command is waiting for the crew to act on any order.
     */
    private static boolean cannotWait(ShipState ship, Task task) {
        boolean pressing = task.plan().terms().urgency() == TaskTerms.Urgency.NORMAL
                && !ship.scenario().script().teaches();
        return task.plan().order().isPresent()
                && (pressing || ship.post(Station.COMMAND).player() != null);
    }

    static boolean dueSoon(ShipState ship, Task task) {
        Long expiresAt = task.expiresAt();
        long hold = ShipTime.millis(task.plan().order().map(Order::holdSeconds).orElse(0));
        return expiresAt != null && expiresAt - ship.now() <= LEAD_MILLIS + hold;
    }

    /** What the orders ask for, with the most urgent last so that it wins any clash. */
    List<Condition> wanted() {
        return wanted(task -> true);
    }

    List<Condition> wanted(Predicate<Task> timely) {
        return tasks.stream()
                .filter(timely)
                .sorted(Comparator.comparing((Task task) -> task.plan().terms().urgency() != TaskTerms.Urgency.ROUTINE)
                        .thenComparing(task -> task.plan().incidentId() != null)
                        .thenComparing(task -> task.plan()
                                .order()
                                .filter(Order::judgedAtExpiry)
                                .isPresent()))
                .flatMap(task -> task.plan().goals().stream())
                .map(this::branchToMeet)
                .toList();
    }

    /** Returns the branch of an "any" that holds already, or else its first. Other goals are returned as they are. */
    private Condition branchToMeet(Condition goal) {
        return goal instanceof Condition.Any any
                ? branchToMeet(any.branches().stream()
                        .filter(ship::meets)
                        .findFirst()
                        .orElse(any.branches().get(0)))
                : goal;
    }

    /** The conditions of the objectives that are still to be decided. */
    List<Condition> objectiveGoals() {
        return ship.objectives().stream()
                .filter(objective -> ship.progress().of(objective).isEmpty())
                .flatMap(objective -> objective.conditions().stream())
                .toList();
    }

    static <T> Stream<T> only(Class<T> type, List<Condition> conditions) {
        return conditions.stream().filter(type::isInstance).map(type::cast);
    }
}
