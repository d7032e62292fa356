package dogwatch.sim.ship.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What the game master has set.
 *
 * @param disabledGames the types of the games that are off for this watch
 */
@RecordBuilder
public record GameMasterSettings(boolean paused, List<Offset> offsets, List<String> disabledGames)
        implements GameMasterSettingsBuilder.With {
    public static final int MOST_OFFSET = 2;
    public static final GameMasterSettings NONE = new GameMasterSettings(false, List.of(), List.of());

    /** The number of difficulty steps added to every game that a player opens. */
    public record Offset(String player, int steps) {}

    public GameMasterSettings {
        offsets = List.copyOf(offsets);
        disabledGames = List.copyOf(disabledGames);
    }

    public int offsetOf(String player) {
        return offsets.stream()
                .filter(offset -> offset.player().equals(player))
                .mapToInt(Offset::steps)
                .sum();
    }
}
