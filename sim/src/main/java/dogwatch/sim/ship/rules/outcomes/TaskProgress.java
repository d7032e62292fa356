package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;

/** Moves every open task on by one step: judges orders, works on repairs by hand, and expires what is overdue. */
public final class TaskProgress {
    private TaskProgress() {}

    public static void step(ShipTransaction ship) {
        List<Task> all = ship.state().tasks();
        List<Task> open = ship.state().openTasks();
        OrderRules.keepCalls(ship, open);
        for (Task listed : open) {
            // The ending of one task can withdraw another.
            Task task = ship.state().tasks().equals(all) ? listed : Tasks.known(ship.state(), listed.id());
            Order order = task.plan().terms().order();
            if (!task.open()) {
                continue;
            }
            if (order != null) {
                OrderRules.judge(ship, task, order);
            } else if (task.work() instanceof Task.ByHand hand) {
                ManualWork.work(ship, task, hand);
            } else if (task.overdue(ship.now()) && task.attempt().isEmpty()) {
                TaskOutcomes.expire(ship, task);
            }
        }
    }
}
