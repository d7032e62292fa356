package dogwatch.sim.ship.rules.power;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.StationRules;
import java.util.List;

/** The Engineering station. */
public final class EngineeringStation implements StationRules {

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
                        || (goal instanceof Condition.Breaker breaker && breaker.system() == system)
                        // Any circuit may have been turned down to charge the battery.
                        || (goal instanceof Condition.OfShip gauge && gauge.gauge() == Gauge.BATTERY));
    }

    @Override
    public List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng) {
        return EngineeringOrders.ALL;
    }
}
