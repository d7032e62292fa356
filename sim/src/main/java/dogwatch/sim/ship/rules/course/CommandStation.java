package dogwatch.sim.ship.rules.course;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchProgress;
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
        if (!ship.state().course().stopped()) {
            WatchProgress progress = ship.state().progress();
            ship.set(progress.withDistance(
                    progress.distance() + ship.state().output(SystemId.ENGINES) * ShipTime.STEP_SECONDS));
        }
    }

    @Override
    public void apply(ShipTransaction ship, PanelCommand command) {
        ship.setPosture(((CaptainCommand.SetAlert) command).posture());
    }

    @Override
    public List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng) {
        return List.of();
    }

    @Override
    public CrewHabits habitsAfterHandBack(ShipState ship) {
        return ship.habits();
    }
}
