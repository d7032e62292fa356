package dogwatch.sim.ship.rules.power;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.StationRules;
import java.util.ArrayList;
import java.util.List;

/** The Engineering station. */
public final class EngineeringStation implements StationRules {
    private static final int IDLING_POWER = 30;
    private static final double LOW_BATTERY = 70;
    private static final double CHARGE = 20;
    private static final double HOT = 45;
    private static final double COOL = 25;

    @Override
    public void step(ShipTransaction ship) {
        PowerRules.step(ship);
    }

    @Override
    public void apply(ShipTransaction ship, PanelCommand command) {
        EngineeringControls.apply(ship, (EngineeringCommand) command);
    }

    @Override
    public CrewHabits habitsAfterHandBack(ShipState ship) {
        List<Condition> wanted = ship.orderGoals();
        return ship.habits()
                .withBoard(ship.habits().board().stream()
                        .map(usual -> ordered(wanted, usual.system())
                                ? usual
                                : ship.power().circuit(usual.system()).setting())
                        .toList());
    }

    private static boolean ordered(List<Condition> wanted, SystemId system) {
        return wanted.stream()
                .anyMatch(goal -> (goal instanceof Condition.OfSystem of && of.system() == system)
                        || (goal instanceof Condition.Breaker breaker && breaker.system() == system));
    }

    @Override
    public List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng) {
        Power power = ship.state().power();
        List<RoutineOrder> orders = new ArrayList<>(List.of(
                RoutineOrder.of(
                        "burn",
                        SystemId.ENGINES,
                        Order.hold(
                                RoutineOrder.LONG_HOLD,
                                Condition.OfSystem.outputAtLeast(SystemId.ENGINES, RoutineOrder.BURN_OUTPUT))),
                RoutineOrder.of(
                        "shield_drill",
                        SystemId.SHIELDS,
                        Order.hold(
                                RoutineOrder.HOLD,
                                Condition.OfSystem.outputAtLeast(SystemId.SHIELDS, RoutineOrder.BURN_OUTPUT))),
                RoutineOrder.of(
                        "report",
                        SystemId.COMMS,
                        Order.hold(
                                RoutineOrder.HOLD,
                                Condition.OfSystem.outputAtLeast(SystemId.COMMS, RoutineOrder.BOOSTED_OUTPUT))),
                RoutineOrder.of(
                        "coast",
                        SystemId.REACTOR,
                        Order.hold(
                                RoutineOrder.SHORT_HOLD,
                                Condition.OfSystem.powerAtMost(SystemId.ENGINES, IDLING_POWER),
                                Condition.OfSystem.powerAtMost(SystemId.COMMS, IDLING_POWER)))));
        if (power.battery() < LOW_BATTERY) {
            orders.add(RoutineOrder.of(
                    "charge",
                    SystemId.POWER_GRID,
                    Order.reach(new Condition.OfShip(
                            Gauge.BATTERY, Math.rint(power.battery() + CHARGE), Condition.NO_LIMIT))));
        }
        for (Circuit circuit : power.circuits()) {
            if (circuit.heat() > HOT) {
                Order cool = Order.reach(new Condition.OfSystem(circuit.system(), Condition.Measure.HEAT, 0, COOL));
                orders.add(RoutineOrder.of("cool", circuit.system(), cool).withSubject(ship.name(circuit.system())));
            }
        }
        return orders;
    }
}
