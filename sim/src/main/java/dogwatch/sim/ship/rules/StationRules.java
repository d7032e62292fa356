package dogwatch.sim.ship.rules;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import java.util.List;

/** All that the rest of the ship needs to know of one station's rules. */
public interface StationRules {
    /** Moves the station's part of the ship on by one step. */
    void step(ShipTransaction ship);

    /** Carries out a command from this station's panel. */
    void apply(ShipTransaction ship, PanelCommand command);

    /** The orders that the director could give the station now, to fill a quiet spell. */
    List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng);

    /** Adds to the AI crew's habits the settings that a player has left, except those that only meet an open order. */
    CrewHabits habitsAfterHandBack(ShipState ship);
}
