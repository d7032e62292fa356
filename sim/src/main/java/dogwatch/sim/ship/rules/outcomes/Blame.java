package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;

/** Decides who is blamed for a task that nobody finished. */
final class Blame {
    private Blame() {}

    /** Returns the task's claimant, or else whoever held the station at fault for longest while the task was open. */
    static String forMissing(ShipState ship, Task task) {
        String claimant = task.claimedBy();
        if (claimant != null && task.work() instanceof Task.Claimed) {
            return claimant;
        }
        return ship.post(stationAtFault(ship, task.plan())).mainHolder(task.createdAt(), ship.now());
    }

    /** Returns the station to blame. An order for two stations is not the fault of the one that did its part. */
    private static Station stationAtFault(ShipState ship, TaskPlan plan) {
        List<Station> behind = plan.goals().stream()
                .filter(goal -> !ship.meets(goal))
                .flatMap(goal -> goal.station().stream())
                .toList();
        return behind.isEmpty() || behind.contains(plan.station()) ? plan.station() : behind.get(0);
    }
}
