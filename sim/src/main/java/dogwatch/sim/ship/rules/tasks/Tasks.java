package dogwatch.sim.ship.rules.tasks;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Finds a task by its id, and refuses if it is not in the state that the caller needs. */
public final class Tasks {
    private Tasks() {}

    public static Task known(ShipState state, String taskId) {
        return state.task(taskId)
                .orElseThrow(() ->
                        new RefusedException(RefusedException.Reason.MISSING, Message.of("refused.no_task", taskId)));
    }

    public static Task open(ShipState state, String taskId) {
        Task task = known(state, taskId);
        if (!task.open()) {
            throw new RefusedException(Message.of(
                    "refused.already." + Keys.of(task.status()), task.plan().title()));
        }
        return task;
    }

    public static Task pending(ShipState state, String taskId) {
        Task task = open(state, taskId);
        if (task.status() == TaskStatus.ACTIVE) {
            throw new RefusedException(
                    Message.of("refused.task_taken", task.plan().title(), String.valueOf(task.claimedBy())));
        }
        return task;
    }

    /** Returns the task if it is pending or claimed by that player, and otherwise refuses. */
    public static Task free(ShipState state, String taskId, String player) {
        Task task = known(state, taskId);
        return task.work() instanceof Task.Claimed && player.equals(task.claimedBy()) ? task : pending(state, taskId);
    }

    public static Task notAnOrder(ShipTransaction ship, Task task) {
        if (task.plan().order().isPresent()) {
            throw ship.refusal("refused.order", task.plan().title());
        }
        return task;
    }
}
