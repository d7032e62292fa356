package dogwatch.stations.port;

import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import java.util.Set;

/**
 * The ship as a console sees it.
 *
 * @param playable the types of the games that are installed and enabled
 */
public record ShipView(ShipState state, Set<String> playable) {
    public ShipView {
        playable = Set.copyOf(playable);
    }

    public boolean canPlay(Task task) {
        String game = task.plan().minigameId();
        return game != null && playable.contains(game);
    }
}
