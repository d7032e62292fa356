package dogwatch.sim.ship.rules.director;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.power.Heat;
import dogwatch.sim.ship.rules.stations.Stations;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.RepairJob;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The steady work between incidents: repairs of what is damaged or worn, and the captain's orders. */
final class RoutineWork {
    private static final double WORTH_REPAIRING = 80;
    private static final double REPAIRED = 25;
    private static final double HULL_REPAIRED = 10;
    private static final double WEAR = 14;
    private static final double WEAR_CHANCE = 0.2;
    private static final int ORDER_SECONDS = 60;
    private static final double ORDER_GAIN = 2;
    private static final double ORDER_COST = 4;

    /** An order is not given again until so many other tasks have been raised. */
    private static final int RECENT_TASKS = 9;

    private RoutineWork() {}

    static void give(ShipTransaction ship, Station station, boolean mayBeAGame) {
        Rng rng = ship.rng("routine " + station);
        if (mayBeAGame && repair(ship, station, rng)) {
            return;
        }
        List<Task> tasks = ship.state().tasks();
        List<String> recent = tasks.subList(Math.max(0, tasks.size() - RECENT_TASKS), tasks.size()).stream()
                .map(task -> task.plan().id())
                .toList();
        List<RoutineOrder> orders = rng.shuffled(Stations.rulesOf(station).routineOrders(ship, rng).stream()
                .filter(order -> order.order().goals().stream().allMatch(goal -> possible(ship.state(), goal)))
                .toList());
        orders.sort(Comparator.comparing(order -> recent.contains(id(order))));
        for (RoutineOrder order : orders) {
            if (!clashes(ship.state(), order) && TaskAdmission.raiseIfThereIsRoom(ship, plan(order))) {
                order.setUp().accept(ship);
                return;
            }
        }
    }

    /** Takes back, at no cost, each order whose system has since become too weak to meet it. */
    static void withdrawImpossible(ShipTransaction ship) {
        for (Task task : ship.state().openTasks()) {
            if (task.plan().terms().urgency() == TaskTerms.Urgency.ROUTINE
                    && task.plan().goals().stream().anyMatch(goal -> impossible(ship.state(), goal))) {
                TaskAdmission.withdraw(ship, task);
            }
        }
    }

    private static boolean impossible(ShipState ship, Condition goal) {
        return goal instanceof Condition.OfSystem of
                ? Conditions.needsMoreThan(of, CircuitSetting.MOST_POWER, ship)
                : goal instanceof Condition.OfContact && ship.healthFraction(SystemId.SENSORS) == 0;
    }

    private static boolean repair(ShipTransaction ship, Station station, Rng rng) {
        ShipState state = ship.state();
        List<SystemId> own = Stream.of(SystemId.values())
                .filter(system ->
                        system.station() == station && !state.system(system).offline())
                .filter(system ->
                        state.openTasks().stream().noneMatch(task -> task.plan().system() == system))
                .sorted(Comparator.comparingDouble(ship::health))
                .toList();
        boolean damaged = !own.isEmpty() && ship.health(own.get(0)) < WORTH_REPAIRING;
        if (own.isEmpty() || (!damaged && !rng.chance(WEAR_CHANCE))) {
            return false;
        }
        SystemId system = damaged ? own.get(0) : rng.pick(own);
        Message cause = damaged
                ? Message.of("task.damaged", ship.name(system), Math.round(ship.health(system)))
                : Message.of("wear." + Keys.of(system));
        double gain = system == SystemId.HULL ? HULL_REPAIRED : REPAIRED;
        TaskPlan plan =
                RepairJob.of(system).plan("repair~" + Keys.of(system), cause, PacingRules.difficulty(state), gain);
        boolean raised = TaskAdmission.raiseIfThereIsRoom(ship, routine(plan));
        if (raised && !damaged) {
            ship.harm(system, Math.min(WEAR, gain / 2), cause);
        }
        return raised;
    }

    /** Whether an open order already concerns the same system, room or sensor control as this one. */
    private static boolean clashes(ShipState ship, RoutineOrder order) {
        List<Object> taken =
                ship.orderGoals().stream().map(RoutineWork::subject).toList();
        return order.order().goals().stream().map(RoutineWork::subject).anyMatch(taken::contains);
    }

    private static Object subject(Condition goal) {
        if (goal instanceof Condition.OfSystem of) {
            return of.system();
        } else if (goal instanceof Condition.Breaker breaker) {
            return breaker.system();
        } else if (goal instanceof Condition.OfRoom of) {
            return of.room();
        }
        return goal instanceof Condition.Tuned || goal instanceof Condition.Sensing ? goal.getClass() : goal;
    }

    private static String id(RoutineOrder order) {
        return "order~" + order.key();
    }

    private static TaskPlan plan(RoutineOrder order) {
        String key = "order." + order.key();
        return routine(
                TaskPlan.order(id(order), Message.of(key, order.subject()), Message.of(key + ".why"), order.order())
                        .withTimeLimit(ORDER_SECONDS)
                        .withOnSuccess(List.of(new Effect.AdjustValue(order.stake(), ORDER_GAIN)))
                        .costing(new Effect.AdjustValue(order.stake(), -ORDER_COST)));
    }

    private static TaskPlan routine(TaskPlan plan) {
        return plan.withTerms(plan.terms().withUrgency(TaskTerms.Urgency.ROUTINE));
    }

    private static boolean possible(ShipState ship, Condition goal) {
        boolean tooWeak =
                goal instanceof Condition.OfSystem of && Conditions.needsMoreThan(of, Heat.SUSTAINABLE_POWER, ship);
        return !tooWeak
                && goal.station()
                        .filter(station -> !ship.post(station).open(ship.now()))
                        .isEmpty();
    }
}
