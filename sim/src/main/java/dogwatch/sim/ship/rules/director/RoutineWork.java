package dogwatch.sim.ship.rules.director;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.power.Heat;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.sim.ship.rules.stations.Stations;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.Comparator;
import java.util.List;

/** The steady work between incidents: repairs of what is damaged or worn, and routine orders. */
final class RoutineWork {
    private static final int ORDER_SECONDS = 60;

    /** A station that has run out of orders gets games up to this share of its time, and work by hand after that. */
    private static final double MOST_GAMES = 0.36;

    private RoutineWork() {}

    static void give(ShipTransaction ship, Station station, boolean mayBeAGame) {
        Rng rng = ship.rng("routine " + station);
        if (mayBeAGame && RoutineRepairs.give(ship, station, rng)) {
            return;
        }
        ShipState state = ship.state();
        List<Object> taken =
                state.orderGoals().stream().map(RoutineWork::subject).toList();
        // No order comes twice. One with both cures open comes first.
        List<RoutineOrder> orders = rng.shuffled(Stations.rulesOf(station).routineOrders(ship, rng)).stream()
                .filter(order -> !state.pacing().used().contains(order.id()))
                .filter(order -> PacingRules.mayAddContacts(state)
                        || order.goals().stream()
                                .allMatch(goal -> goal.contact().isEmpty()))
                .map(order -> order.withCures(Lists.without(order.cures(), cure -> !canBeMet(state, cure, taken))))
                .filter(order -> !order.goals().isEmpty())
                .sorted(Comparator.comparing(order -> -order.cures().size()))
                .toList();
        for (RoutineOrder order : orders) {
            if (TaskAdmission.raiseIfThereIsRoom(ship, plan(order, station))) {
                ship.markUsed(order.id());
                order.setUp().accept(ship);
                return;
            }
        }
        RoutineRepairs.giveUpkeep(ship, station, rng, Director.hasTimeForGames(state, station, MOST_GAMES));
    }

    /** Takes back, at no cost, each routine order that the ship has since become unable to meet on the panels. */
    static void withdrawImpossible(ShipTransaction ship) {
        for (Task task : ship.state().openTasks()) {
            if (task.plan().terms().urgency() == TaskTerms.Urgency.ROUTINE
                    && GoalObstacles.of(ship.state(), task.plan().goals()).isPresent()) {
                TaskAdmission.withdraw(ship, task);
            }
        }
    }

    private static boolean canBeMet(ShipState ship, Option cure, List<Object> taken) {
        return GoalObstacles.of(ship, cure.goals()).isEmpty()
                && cure.goals().stream().allMatch(goal -> possible(ship, goal) && !taken.contains(subject(goal)));
    }

    /** Returns what a goal is about, so that no two open orders pull the same control in different directions. */
    private static Object subject(Condition goal) {
        if (goal instanceof Condition.OfSystem of) {
            return of.system();
        } else if (goal instanceof Condition.Breaker breaker) {
            return breaker.system();
        } else if (goal instanceof Condition.OfRoom of) {
            return of.room();
        } else if (goal instanceof Condition.Within) {
            return Condition.OfHeading.class;
        }
        return goal instanceof Condition.OfContact ? goal : goal.getClass();
    }

    private static TaskPlan plan(RoutineOrder order, Station station) {
        String key = "order." + order.key();
        return routine(TaskPlan.of(order.id(), Message.of(key, order.subject()), Message.of(key + ".why"), station)
                .withTimeLimit(ORDER_SECONDS)
                .offering(order.cures())
                .costing(order.cost()));
    }

    static TaskPlan routine(TaskPlan plan) {
        return plan.withTerms(plan.terms().withUrgency(TaskTerms.Urgency.ROUTINE));
    }

    private static boolean possible(ShipState ship, Condition goal) {
        boolean tooWeak =
                goal instanceof Condition.OfSystem of && Conditions.needsMoreThan(of, Heat.SUSTAINABLE_POWER, ship);
        boolean blind = goal instanceof Condition.OfContact && !Contacts.roomForAnother(ship);
        return !tooWeak
                && !blind
                && goal.station()
                        .filter(station -> !ship.post(station).open(ship.now()))
                        .isEmpty();
    }
}
