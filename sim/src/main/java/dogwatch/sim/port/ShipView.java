package dogwatch.sim.port;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The ship as a console sees it.
 *
 * @param playable the types of the games that are installed and enabled
 * @param undoable the step of the game master's that an undo would take back
 */
public record ShipView(
        String watchId,
        ShipState state,
        Set<String> playable,
        @Nullable GameMasterCommand undoable) {
    public ShipView {
        playable = Collections.unmodifiableSet(new TreeSet<>(playable));
    }

    public boolean canPlay(Task task) {
        return task.plan().game().filter(this::offers).isPresent();
    }

    /** Whether the game is installed and enabled, and the game master has not switched it off. */
    public boolean offers(String game) {
        return playable.contains(game) && !state.moderation().disabledGames().contains(game);
    }

    /** Returns the view as a station knows it, or as the whole crew does if the station is null. */
    public ShipView seenFrom(@Nullable Station station) {
        return new ShipView(watchId, state.seenFrom(station), playable, undoable);
    }
}
