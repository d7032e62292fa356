package dogwatch.sim.ship.rules.tasks;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Raises, queues and withdraws tasks. Under a director a station holds three at most, and the rest wait their turn. */
public final class TaskAdmission {
    public static final int MOST_OPEN = 3;

    /** Stops a scenario whose tasks spawn each other without end. The captain's routine orders do not count. */
    public static final int MOST_TASKS = 1000;

    /** One place is kept for orders, which cannot wait. */
    private static final int MOST_REPAIRS = MOST_OPEN - 1;

    private static final long COMES_BACK_MILLIS = 8000;

    private TaskAdmission() {}

    public static void raise(ShipTransaction ship, TaskPlan plan) {
        if (!capped(ship, plan) && !admit(ship, plan)) {
            queue(ship, plan, ship.now());
        }
    }

    /** Raises a task that would be useless later, so it is never queued. Returns whether there was room. */
    public static boolean raiseIfThereIsRoom(ShipTransaction ship, TaskPlan plan) {
        return !capped(ship, plan) && admit(ship, plan);
    }

    /**
     * Raises a task however full the station is. At the watch's task limit it refuses, so that the requester is told.
     */
    public static void force(ShipTransaction ship, TaskPlan plan) {
        if (capped(ship, plan)) {
            throw ship.refusal("note.task_cap", MOST_TASKS);
        }
        open(ship, plan);
    }

    /** Raises a task that the crew have decided on, however full the station is. It is empty at the watch's task limit. */
    public static Optional<Task> raiseNow(ShipTransaction ship, TaskPlan plan) {
        return capped(ship, plan) ? Optional.empty() : Optional.of(open(ship, plan));
    }

    public static void bringBack(ShipTransaction ship, TaskPlan plan) {
        if (!capped(ship, plan)) {
            queue(ship, plan, ship.now() + COMES_BACK_MILLIS);
        }
    }

    /** Withdraws the matching tasks, open or waiting, as when their incident is over. */
    public static void clear(ShipTransaction ship, Predicate<TaskPlan> needless) {
        Pacing pacing = ship.state().pacing();
        ship.set(pacing.withBacklog(Lists.without(pacing.backlog(), waiting -> needless.test(waiting.plan()))));
        for (Task task : ship.state().openTasks()) {
            // A game in progress is played out, so that no player has it taken away.
            if (needless.test(task.plan()) && task.attempt().isEmpty()) {
                withdraw(ship, task);
            }
        }
    }

    public static void admitWaiting(ShipTransaction ship) {
        for (Pacing.Waiting waiting : ship.state().pacing().backlog()) {
            if (waiting.notBefore() <= ship.now()
                    && (obsolete(ship.state(), waiting.plan()) || admit(ship, waiting.plan()))) {
                List<Pacing.Waiting> rest =
                        new ArrayList<>(ship.state().pacing().backlog());
                rest.remove(waiting);
                ship.set(ship.state().pacing().withBacklog(rest));
            }
        }
    }

    private static boolean obsolete(ShipState ship, TaskPlan plan) {
        return Optional.ofNullable(plan.incidentId())
                .flatMap(ship::incident)
                .filter(incident -> !incident.open())
                .isPresent();
    }

    private static void queue(ShipTransaction ship, TaskPlan plan, long notBefore) {
        Pacing pacing = ship.state().pacing();
        ship.set(pacing.withBacklog(Lists.plus(pacing.backlog(), new Pacing.Waiting(plan, notBefore))));
    }

    private static boolean capped(ShipTransaction ship, TaskPlan plan) {
        ShipState state = ship.state();
        long counted =
                state.tasks().stream().filter(task -> !routine(task.plan())).count()
                        + state.pacing().backlog().size();
        if (routine(plan) || counted < MOST_TASKS) {
            return false;
        }
        ship.noteCap("note.task_cap", MOST_TASKS);
        return true;
    }

    private static boolean routine(TaskPlan plan) {
        return plan.terms().urgency() == TaskTerms.Urgency.ROUTINE;
    }

    private static boolean admit(ShipTransaction ship, TaskPlan plan) {
        if (ship.state().director() == null) {
            open(ship, plan);
            return true;
        }
        List<Task> staying = new ArrayList<>(ship.state().openTasks());
        List<Task> leaving = new ArrayList<>();
        for (Station station : Station.values()) {
            if (!plan.concerns(station) || fits(plan, station, staying)) {
                continue;
            }
            Optional<Task> spare = staying.stream()
                    .filter(task -> task.plan().concerns(station)
                            && routine(task.plan())
                            && task.attempt().isEmpty())
                    .filter(task -> fits(plan, station, Lists.without(staying, task::equals)))
                    // Work that someone has begun is the last to give way.
                    .min(Comparator.comparing(task -> task.work() != null));
            if (routine(plan) || spare.isEmpty()) {
                return false;
            }
            staying.remove(spare.get());
            leaving.add(spare.get());
        }
        leaving.forEach(task -> withdraw(ship, task));
        open(
                ship,
                ship.state().post(plan.station()).struggling()
                        ? plan.withMinigameDifficulty(Difficulty.nearest(plan.minigameDifficulty() - 1))
                        : plan);
        return true;
    }

    /** Whether the station holds fewer than three tasks, of whatever kinds. */
    public static boolean hasAPlace(ShipState ship, Station station) {
        return heldBy(station, ship.openTasks()).size() < MOST_OPEN;
    }

    private static List<Task> heldBy(Station station, List<Task> open) {
        return open.stream()
                .filter(task -> task.plan().concerns(station)
                        && task.plan().terms().urgency().takesAPlace())
                .toList();
    }

    private static boolean fits(TaskPlan plan, Station station, List<Task> open) {
        List<Task> held = heldBy(station, open);
        long repairs =
                held.stream().filter(task -> task.plan().order().isEmpty()).count();
        return held.size() < MOST_OPEN && (plan.order().isPresent() || repairs < MOST_REPAIRS);
    }

    /** Opens a task. The second from a plan {@code leak} is {@code leak#2}, as a scenario's ids cannot contain "#". */
    private static Task open(ShipTransaction ship, TaskPlan given) {
        // Nobody can work in an abandoned room, so its system is reached from the next room in.
        TaskPlan sited = ship.state().interior().abandoned().contains(given.site())
                ? given.withTerms(given.terms().withSite(given.site().inward()))
                : given;
        TaskPlan plan = RepairTasks.withFreshGame(ship.state(), sited);
        long earlier = ship.state().tasks().stream()
                .filter(task -> task.plan().id().equals(plan.id()))
                .count();
        String id = earlier == 0 ? plan.id() : plan.id() + "#" + (earlier + 1);
        Task task = Task.raised(id, plan, ship.now());
        ship.update(state -> state.withTasks(Lists.plus(state.tasks(), task)));
        if (plan.minigameId() != null) {
            ship.set(ship.state().post(plan.station()).withLastGame(plan.minigameId()));
            ship.markUsed(RepairTasks.DEALT + plan.minigameId());
        }
        ship.log(new ShipEvent.TaskRaised(id, plan.title(), plan.station()));
        return task;
    }

    /** Closes a task at no cost and to nobody's credit. */
    public static void withdraw(ShipTransaction ship, Task task) {
        ship.put(task.ended(TaskStatus.EXPIRED, ship.now(), null));
        ship.log(new ShipEvent.TaskWithdrawn(task.id(), task.plan().title()));
    }
}
