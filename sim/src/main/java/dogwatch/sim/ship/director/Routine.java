package dogwatch.sim.ship.director;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Effect;
import dogwatch.sim.ship.Endings;
import dogwatch.sim.ship.Orders;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.sim.ship.Terms;
import dogwatch.sim.ship.incidents.Repair;
import dogwatch.sim.ship.power.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The steady work between incidents: repairs of what is damaged or worn, and the captain's orders. */
final class Routine {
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

    private Routine() {}

    static void give(Draft ship, Station station, boolean mayBeAGame) {
        Rng rng = ship.rng("routine " + station);
        if (mayBeAGame && repair(ship, station, rng)) {
            return;
        }
        List<Task> tasks = ship.state().tasks();
        List<String> recent = tasks.subList(Math.max(0, tasks.size() - RECENT_TASKS), tasks.size()).stream()
                .map(task -> task.plan().id())
                .toList();
        List<Duty> duties = rng.shuffled(Duties.of(station, ship, rng));
        duties.sort(Comparator.comparing(duty -> recent.contains(id(duty))));
        for (Duty duty : duties) {
            if (!clashes(ship.state(), duty) && Docket.raiseNowOrNever(ship, plan(ship, duty))) {
                duty.setUp().accept(ship);
                return;
            }
        }
    }

    /** Takes back, at no cost, each order whose system has since become too weak to meet it. */
    static void withdrawImpossible(Draft ship) {
        for (Task task : ship.state().openTasks()) {
            if (task.plan().terms().urgency() == Terms.Urgency.ROUTINE
                    && task.plan().goals().stream().anyMatch(goal -> impossible(ship.state(), goal))) {
                Endings.withdraw(ship, task);
            }
        }
    }

    private static boolean impossible(ShipState ship, Condition goal) {
        return goal instanceof Condition.OfSystem of
                ? of.needsMoreThan(Setting.MOST_POWER, ship)
                : goal instanceof Condition.OfContact && ship.soundness(SystemId.SENSORS) == 0;
    }

    private static boolean repair(Draft ship, Station station, Rng rng) {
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
        String cause = damaged
                ? ship.say("task.damaged", ship.name(system), Math.round(ship.health(system)))
                : ship.say("wear." + Keys.of(system));
        double gain = system == SystemId.HULL ? HULL_REPAIRED : REPAIRED;
        TaskPlan plan =
                Repair.of(system).plan(ship, "repair~" + Keys.of(system), cause, Director.difficulty(state), gain);
        boolean raised = Docket.raiseNowOrNever(ship, routine(plan));
        if (raised && !damaged) {
            ship.harm(system, Math.min(WEAR, gain / 2), cause);
        }
        return raised;
    }

    /** Two orders never ask different things of one system, or two things of the tuner. */
    private static boolean clashes(ShipState ship, Duty duty) {
        List<Object> taken = Orders.wanted(ship).stream().map(Routine::subject).toList();
        return duty.order().goals().stream().map(Routine::subject).anyMatch(taken::contains);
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

    private static String id(Duty duty) {
        return "order~" + duty.key();
    }

    private static TaskPlan plan(Draft ship, Duty duty) {
        String key = "order." + duty.key();
        return routine(TaskPlan.order(id(duty), ship.say(key, duty.subject()), ship.say(key + ".why"), duty.order())
                .withTimeLimit(ORDER_SECONDS)
                .withOnSuccess(List.of(new Effect.AdjustValue(duty.stake(), ORDER_GAIN)))
                .costing(new Effect.AdjustValue(duty.stake(), -ORDER_COST)));
    }

    private static TaskPlan routine(TaskPlan plan) {
        return plan.withTerms(plan.terms().withUrgency(Terms.Urgency.ROUTINE));
    }
}
