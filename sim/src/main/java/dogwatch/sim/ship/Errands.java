package dogwatch.sim.ship;

import dogwatch.sim.ship.deck.PeopleRules;
import java.util.Comparator;

/** Tasks that are done by hand. */
final class Errands {
    private Errands() {}

    /** Sends the station's own hand if they are free, or else anyone who is. */
    static void send(Draft ship, String taskId, boolean withPart) {
        ShipState state = ship.state();
        Task task = Tasks.notAnOrder(ship, Tasks.pending(state, taskId));
        TaskPlan plan = task.plan();
        CrewMember member = state.freeCrew().stream()
                .min(Comparator.comparing(free -> free.station() != plan.station()))
                .orElseThrow(() -> new RefusedException(ship.say("refused.hands_busy")));
        ship.put(task.taken(
                member.name(),
                state.now(),
                new Task.ByHand(state.now() + ShipTime.millis(plan.secondsByHand(withPart)))));
        ship.set(state.deck().with(state.deck().person(member.name()).withStaysUntil(0)));
        ship.log(new ShipEvent.TaskHandedOut(taskId, plan.title(), member.name()));
        if (withPart) {
            ship.note(News.GOOD, "part.used", plan.title());
        }
    }

    static void callBack(Draft ship, String taskId) {
        Task task = Tasks.known(ship.state(), taskId);
        if (!(task.work() instanceof Task.ByHand || task.work() instanceof Task.Claimed)) {
            throw new RefusedException(
                    ship.say("refused.not_by_hand", task.plan().title()));
        }
        ship.put(task.released());
        ship.log(new ShipEvent.CrewCalledBack(taskId, task.plan().title(), String.valueOf(task.claimedBy())));
    }

    static void work(Draft ship, Task task, Task.ByHand hand) {
        boolean working = PeopleRules.canWork(
                ship.state(), String.valueOf(task.claimedBy()), task.plan().site());
        if (working && hand.doneAt() <= ship.now()) {
            Endings.succeed(ship, task, Scoring.FOR_WORK_BY_HAND);
        } else if (task.overdue(ship.now())) {
            Endings.expire(ship, task);
        } else if (!working) {
            ship.put(task.withWork(new Task.ByHand(hand.doneAt() + ShipTime.STEP_MILLIS)));
        }
    }
}
