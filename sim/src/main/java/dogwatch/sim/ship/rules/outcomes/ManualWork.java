package dogwatch.sim.ship.rules.outcomes;

import static java.util.Objects.requireNonNullElse;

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
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.AlertEffects;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.Comparator;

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

    /** Sends the station's own crew member if they are free, or else any who is. */
    public static void send(ShipTransaction ship, String taskId) {
        ShipState state = ship.state();
        Task task = Tasks.notAnOrder(ship, Tasks.pending(state, taskId));
        TaskPlan plan = task.plan();
        if (plan.terms().urgency() == TaskTerms.Urgency.FOR_A_PROP) {
            throw ship.refusal("refused.for_a_prop", plan.title());
        }
        CrewMember member = state.freeCrew().stream()
                .min(Comparator.comparing(free -> free.station() != plan.station()))
                .orElseThrow(() -> new RefusedException(Message.of("refused.hands_busy")));
        ship.put(task.taken(
                member.name(), state.now(), new Task.ByHand(state.now() + ShipTime.millis(plan.secondsByHand()))));
        ship.set(state.interior().with(state.interior().person(member.name()).withStaysUntil(0)));
        ship.log(new ShipEvent.TaskHandedOut(taskId, plan.title(), member.name()));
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
        boolean working = PeopleRules.canWork(
                ship.state(), String.valueOf(task.claimedBy()), task.plan().site());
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
