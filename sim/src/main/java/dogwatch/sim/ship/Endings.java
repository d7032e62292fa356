package dogwatch.sim.ship;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.ship.director.Director;

/** The ways in which a task ends, and what follows from each. */
public final class Endings {
    private Endings() {}

    static void succeed(Draft ship, Task task, int points) {
        conclude(ship, task, Outcome.SUCCESS, new Task.Credit(answerable(ship, task), points, null));
    }

    /** As though its game had ended so. It earns no points. */
    public static void force(Draft ship, Task task, Outcome outcome) {
        boolean missed = !outcome.succeedsTask() && task.claimedBy() == null;
        String name = missed ? Blame.forMissing(ship.state(), task) : answerable(ship, task);
        conclude(ship, task, outcome, new Task.Credit(name, 0, null));
    }

    static void conclude(Draft ship, Task task, Outcome outcome, Task.Credit credit) {
        end(ship, task, outcome.succeedsTask() ? Task.Status.SUCCEEDED : Task.Status.FAILED, credit);
        Consequences.ofOutcome(ship, task.plan(), outcome);
    }

    static void expire(Draft ship, Task task) {
        end(ship, task, Task.Status.EXPIRED, new Task.Credit(Blame.forMissing(ship.state(), task), 0, null));
        Consequences.ofExpiry(ship, task.plan());
    }

    /** Closes a task at no cost and to nobody's credit. */
    public static void withdraw(Draft ship, Task task) {
        ship.put(task.ended(Task.Status.EXPIRED, ship.now(), null));
        ship.log(new ShipEvent.TaskWithdrawn(task.id(), task.plan().title()));
    }

    private static String answerable(Draft ship, Task task) {
        return requireNonNullElse(
                task.claimedBy(), ship.state().post(task.plan().station()).holder());
    }

    private static void end(Draft ship, Task task, Task.Status how, Task.Credit credit) {
        ship.put(task.ended(how, ship.now(), credit));
        ship.log(new ShipEvent.TaskEnded(task.id(), task.plan().title(), how));
        boolean wentWrong = how != Task.Status.SUCCEEDED;
        Post before = ship.state().post(task.plan().station());
        Post after = before.withFailures(wentWrong ? before.failures() + 1 : 0);
        ship.set(after);
        if (after.struggling() && !before.struggling()) {
            Director.easeOff(ship);
        }
        if (wentWrong && task.plan().terms().returns()) {
            Docket.bringBack(ship, task.plan().again());
        }
    }
}
