package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.power.Heat;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.RepairJob;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;
import java.util.stream.Stream;

/** Raises a repair when the order that would end an incident needs a system that is too weak to meet it. */
public final class NeededRepairs {
    private static final double LEAST_GAIN = 25;

    /** Sensors below this health have too little range to hold a lock. */
    private static final double HEALTH_TO_LOCK = 15;

    private NeededRepairs() {}

    /**
     * Runs once a second. A repair that fails, or finds its station full, is raised again for as long as it is needed.
     */
    public static void step(ShipTransaction ship) {
        for (ActiveIncident incident : ship.state().activeIncidents()) {
            for (Task task : ship.state().openTasks()) {
                if (task.plan().id().startsWith(IncidentTasks.prefix(incident.id()))
                        && incident.id().equals(task.plan().incidentId())) {
                    task.plan().goals().forEach(goal -> check(ship, incident, task, goal));
                }
            }
        }
    }

    private static void check(ShipTransaction ship, ActiveIncident incident, Task order, Condition goal) {
        if (goal instanceof Condition.OfSystem of && of.measure() == Condition.Measure.OUTPUT) {
            double health = Math.ceil(SystemState.FULL * of.atLeast() / Heat.SUSTAINABLE_POWER);
            require(ship, incident, order, of.system(), health);
        } else if (goal instanceof Condition.OfContact) {
            require(ship, incident, order, SystemId.SENSORS, HEALTH_TO_LOCK);
        }
    }

    private static void require(
            ShipTransaction ship, ActiveIncident incident, Task order, SystemId system, double health) {
        ShipState state = ship.state();
        boolean offline = state.system(system).offline();
        if ((!offline && ship.health(system) >= health)
                || leftToTheScenario(state, system)
                || hasOpenRepair(state, system)) {
            return;
        }
        TaskPlan repair = RepairJob.of(system)
                .plan(
                        IncidentTasks.prefix(incident.id()) + "restore-" + Keys.of(system),
                        Message.of(
                                offline ? "task.needed_online" : "task.needed_stronger",
                                ship.name(system),
                                order.plan().title()),
                        PacingRules.difficulty(state),
                        Math.max(LEAST_GAIN, Math.ceil(health - ship.health(system))));
        Effect restart = new Effect.SetStatus(system, SystemStatus.of(Math.max(health, ship.health(system))));
        TaskAdmission.raiseIfThereIsRoom(ship, offline ? repair.withOnSuccess(List.of(restart)) : repair);
    }

    /** Whether a dead system gets no repair, because the scenario has its own way to restart it or has no director. */
    private static boolean leftToTheScenario(ShipState ship, SystemId system) {
        return ship.healthFraction(system) == 0
                && (ship.scenario().script().director() == null
                        || (ship.system(system).offline() && restartedByTheStory(ship, system)));
    }

    private static boolean restartedByTheStory(ShipState ship, SystemId system) {
        return outcomesToCome(ship)
                .flatMap(List::stream)
                .anyMatch(effect -> effect instanceof Effect.SetStatus set
                        && set.target() == system
                        && set.value() != SystemStatus.OFFLINE);
    }

    /**
     * Returns the effects of future events, and the success effects of tasks that are open, waiting or not yet raised.
     */
    private static Stream<List<Effect>> outcomesToCome(ShipState ship) {
        List<String> raised =
                ship.tasks().stream().map(task -> task.plan().id()).toList();
        Stream<TaskPlan> tasks = Stream.of(
                        ship.openTasks().stream().map(Task::plan),
                        ship.pacing().backlog().stream().map(Pacing.Waiting::plan),
                        ship.scenario().tasks().stream().filter(plan -> !raised.contains(plan.id())))
                .flatMap(plans -> plans);
        return Stream.concat(
                tasks.map(TaskPlan::onSuccess),
                ship.scenario().events().stream().skip(ship.eventsRun()).map(Scenario.Event::outcomes));
    }

    private static boolean hasOpenRepair(ShipState ship, SystemId system) {
        return ship.openTasks().stream()
                .anyMatch(task -> task.plan().repair() && task.plan().system() == system);
    }
}
