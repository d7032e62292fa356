package dogwatch.sim.ship.model;

import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.power.CircuitSetting;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** The settings that the AI crew go back to when nothing calls for others: those that a player last left. The posture may also be the one that the scenario or the game master last set. */
@RecordBuilder
public record CrewHabits(List<CircuitSetting> board, boolean activeSensors, List<Door> shut, Posture posture)
        implements CrewHabitsBuilder.With {
    public CrewHabits {
        board = List.copyOf(board);
        shut = List.copyOf(shut);
    }
}
