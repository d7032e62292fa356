package dogwatch.sim.ship.rules.outcomes;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.AlertEffects;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tasks that are done by hand. */
public final class ManualWork {
    /** Work is this much faster at full morale, and this much slower at none. */
    private static final double MORALE_SWING = 0.25;

    private ManualWork() {}

    /** Returns how fast the hands work, by the state of alert and their morale. The usual pace is 1. */
    public static double pace(ShipState ship) {
        double mood = ship.supplies().morale() / Supplies.USUAL_MORALE - 1;
        return AlertEffects.handPace(ship.posture()) * (1 + MORALE_SWING * mood);
    }

    private static double paceAt(ShipState ship, Task task) {
        return pace(ship) * RefitEffects.handPace(ship, String.valueOf(task.claimedBy()));
    }

    /** Returns the seconds that the task would take by hand at the present pace. */
    public static long secondsFor(ShipState ship, TaskPlan plan) {
        return Math.round(plan.secondsByHand() / pace(ship));
    }

    /** Returns the milliseconds until work by hand is done at the present pace. */
    public static long millisLeft(ShipState ship, Task task, Task.ByHand hand) {
        return Math.round((double) (hand.doneAt() - ship.now()) / paceAt(ship, task));
    }

    /**
     * Returns whom a task would be given to. A hand who is held and has no repair comes first, being far quicker. Next is
     * the station's own crew member, then any other who is free, and last a held hand who has a repair already.
     */
    public static Optional<CrewMember> workerFor(ShipState ship, TaskPlan plan) {
        List<CrewMember> held = ship.hands().held().stream()
                .map(seat -> seat.id().member())
                .filter(member -> !ship.interior().person(member.name()).down())
                .toList();
        return Stream.of(
                        Lists.without(
                                held, member -> ship.manualTaskOf(member.name()).isPresent()),
                        ship.freeCrew(),
                        held)
                .flatMap(members ->
                        members.stream()
                                .min(Comparator.comparing(member -> member.station() != plan.station()))
                                .stream())
                .findFirst();
    }

    /** Gives a task to a crew member. For a hand who is held, that only puts it on their list. */
    public static void send(ShipTransaction ship, String taskId) {
        ShipState state = ship.state();
        Task task = Tasks.notAnOrder(ship, Tasks.pending(state, taskId));
        TaskPlan plan = task.plan();
        if (plan.terms().urgency() == TaskTerms.Urgency.FOR_A_PROP) {
            throw ship.refusal("refused.for_a_prop", plan.title());
        }
        CrewMember member =
                workerFor(state, plan).orElseThrow(() -> new RefusedException(Message.of("refused.hands_busy")));
        assign(ship, task, member);
        state.hands()
                .heldAs(member.name())
                .ifPresent(seat -> ship.set(seat.told(
                        ship.now(), HandNews.Kind.NEW_JOB, "sent", ship.name(plan.station()), ship.name(plan.site()))));
    }

    /** Makes the task that crew member's, whoever had it. Any work that was done on it is lost. */
    public static void assign(ShipTransaction ship, Task task, CrewMember member) {
        ShipState state = ship.state();
        TaskPlan plan = task.plan();
        ship.put(task.taken(
                member.name(), state.now(), new Task.ByHand(state.now() + ShipTime.millis(plan.secondsByHand()))));
        ship.set(state.interior().with(state.interior().person(member.name()).withStaysUntil(0)));
        if (!member.name().equals(task.claimedBy())) {
            ship.log(new ShipEvent.TaskHandedOut(task.id(), plan.title(), member.name()));
        }
    }

    /** Ends a task whose chores a hand has finished, to the credit of whoever holds them. */
    public static void finish(ShipTransaction ship, Task task, String holder) {
        TaskOutcomes.conclude(ship, task, Outcome.SUCCESS, new Task.Credit(holder, Scoring.FOR_WORK_BY_HAND, null));
    }

    public static void callBack(ShipTransaction ship, String taskId) {
        Task task = Tasks.known(ship.state(), taskId);
        if (!(task.work() instanceof Task.ByHand || task.work() instanceof Task.Claimed)) {
            throw new RefusedException(
                    Message.of("refused.not_by_hand", task.plan().title()));
        }
        ship.put(task.released());
        ship.log(new ShipEvent.CrewCalledBack(taskId, task.plan().title(), String.valueOf(task.claimedBy())));
    }

    static void work(ShipTransaction ship, Task task, Task.ByHand hand) {
        // A hand who is held does the work by chores, and not by standing there.
        boolean working = ship.state().hands().heldAs(task.claimedBy()).isEmpty()
                && PeopleRules.canWork(
                        ship.state(),
                        String.valueOf(task.claimedBy()),
                        task.plan().site());
        if (working && hand.doneAt() <= ship.now()) {
            TaskOutcomes.succeed(ship, task, Scoring.FOR_WORK_BY_HAND);
        } else if (task.overdue(ship.now())) {
            TaskOutcomes.expire(ship, task);
        } else {
            long done = working ? Math.round(ShipTime.STEP_MILLIS * paceAt(ship.state(), task)) : 0;
            if (done != ShipTime.STEP_MILLIS) {
                ship.put(task.withWork(new Task.ByHand(hand.doneAt() + ShipTime.STEP_MILLIS - done)));
            }
        }
    }

    /** Marks a task as being done away from the consoles. */
    public static ShipChange claiming(String taskId, String player) {
        return ship -> {
            Task task = Tasks.notAnOrder(ship, Tasks.free(ship.state(), taskId, player));
            if (task.status() == TaskStatus.PENDING) {
                ship.put(task.taken(player, ship.now(), new Task.Claimed()));
                ship.log(new ShipEvent.TaskHandedOut(taskId, task.plan().title(), player));
            }
        };
    }

    /** Ends a task, claimed or not, on the word of whoever did it away from the consoles. It scores as work by hand. */
    public static ShipChange completing(String taskId, String player, Outcome outcome) {
        return ship -> {
            Task task = Tasks.notAnOrder(ship, Tasks.free(ship.state(), taskId, player));
            Task taken = task.taken(player, requireNonNullElse(task.startedAt(), ship.now()), new Task.Claimed());
            TaskOutcomes.conclude(
                    ship,
                    taken,
                    outcome,
                    new Task.Credit(player, outcome.succeedsTask() ? Scoring.FOR_WORK_BY_HAND : 0, null));
        };
    }
}
