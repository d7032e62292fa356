package dogwatch.sim.ship.rules.outcomes;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;

/** The ways in which a task ends, and what follows from each. */
public final class TaskOutcomes {
    private TaskOutcomes() {}

    static void succeed(ShipTransaction ship, Task task, int points) {
        conclude(ship, task, Outcome.SUCCESS, new Task.Credit(answerable(ship, task), points, null));
    }

    /** Ends a task whose order has been met, or whose cure takes effect at once. */
    public static void meetOrder(ShipTransaction ship, Task task) {
        succeed(ship, task, Scoring.forOrder(task.plan()));
    }

    /** Ends a task as though its game had ended with the outcome. It earns no points. */
    public static void force(ShipTransaction ship, Task task, Outcome outcome) {
        boolean missed = !outcome.succeedsTask() && task.claimedBy() == null;
        String name = missed ? Blame.forMissing(ship.state(), task) : answerable(ship, task);
        conclude(ship, task, outcome, new Task.Credit(name, 0, null));
    }

    static void conclude(ShipTransaction ship, Task task, Outcome outcome, Task.Credit credit) {
        TaskPlan plan = task.plan();
        boolean succeeded = outcome.succeedsTask();
        DecisionConsequences.trace(
                ship,
                DecisionConsequences.behind(ship.state(), plan),
                succeeded ? plan.onSuccess() : plan.onFailure(),
                () -> {
                    end(ship, task, succeeded ? TaskStatus.SUCCEEDED : TaskStatus.FAILED, credit);
                    Effects.ofOutcome(ship, plan, outcome);
                });
    }

    static void expire(ShipTransaction ship, Task task) {
        if (task.plan().terms().urgency() == TaskTerms.Urgency.REQUESTED) {
            TaskAdmission.withdraw(ship, task);
            return;
        }
        DecisionConsequences.trace(
                ship,
                DecisionConsequences.behind(ship.state(), task.plan()),
                task.plan().onExpire(),
                () -> {
                    end(ship, task, TaskStatus.EXPIRED, new Task.Credit(Blame.forMissing(ship.state(), task), 0, null));
                    Effects.ofExpiry(ship, task.plan());
                });
    }

    private static String answerable(ShipTransaction ship, Task task) {
        return requireNonNullElse(
                task.claimedBy(), ship.state().post(task.plan().station()).holder());
    }

    private static void end(ShipTransaction ship, Task task, TaskStatus how, Task.Credit credit) {
        ship.put(task.ended(how, ship.now(), credit));
        ship.log(new ShipEvent.TaskEnded(task.id(), task.plan().title(), how));
        boolean wentWrong = how != TaskStatus.SUCCEEDED;
        CrewPost before = ship.state().post(task.plan().station());
        CrewPost after = before.withFailures(wentWrong ? before.failures() + 1 : 0);
        ship.set(after);
        if (after.struggling() && !before.struggling()) {
            PacingRules.easeOff(ship);
        }
        if (wentWrong && task.plan().terms().returns()) {
            TaskAdmission.bringBack(ship, task.plan().again());
        }
    }

    /** What an outcome would do to the ship as it stands, as far as the crew may know. */
    public static List<ShipEvent> preview(ShipState state, TaskPlan plan, Outcome outcome) {
        ShipTransaction ship = new ShipTransaction(state);
        Effects.ofOutcome(ship, SpoilerFilter.hiddenIn(plan, state), outcome);
        return ship.finish().events();
    }

    /** What letting the task expire would do to the ship as it stands. */
    public static List<ShipEvent> previewExpiry(ShipState state, TaskPlan plan) {
        ShipTransaction ship = new ShipTransaction(state);
        Effects.ofExpiry(ship, SpoilerFilter.hiddenIn(plan, state));
        return ship.finish().events();
    }
}
