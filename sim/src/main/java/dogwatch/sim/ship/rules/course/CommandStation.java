package dogwatch.sim.ship.rules.course;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.StationRules;
import java.util.List;

/** The Command station. */
public final class CommandStation implements StationRules {
    @Override
    public void step(ShipTransaction ship) {
        ShipTurns.step(ship);
        ShipTravel.step(ship);
        AlertEffects.step(ship);
    }

    @Override
    public void apply(ShipTransaction ship, PanelCommand command) {
        CommandControls.apply(ship, (CaptainCommand) command);
    }

    @Override
    public List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng) {
        return CommandOrders.ALL;
    }

    @Override
    public CrewHabits habitsAfterHandBack(ShipState ship) {
        return ship.orderGoals().contains(new Condition.OfPosture(ship.posture()))
                ? ship.habits()
                : ship.habits().withPosture(ship.posture());
    }
}
