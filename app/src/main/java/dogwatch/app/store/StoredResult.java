package dogwatch.app.store;

import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.ship.model.ShipEvent;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One result in the history.
 *
 * @param taskId the stored id, which includes the watch's id; null for a practice run
 * @param taskTitle null for a practice run
 * @param playedBy null for a practice run, and empty for a nameless player on the deck
 * @param events what it did to the ship
 * @param verified whether it was derived from a recording
 * @param speed the game speed in percent
 */
public record StoredResult(
        String id,
        @Nullable String taskId,
        @Nullable String taskTitle,
        @Nullable String playedBy,
        String minigameType,
        int difficulty,
        long seed,
        MiniGameResult result,
        List<Modifier> modifiers,
        List<ShipEvent> events,
        Instant completedAt,
        boolean verified,
        int speed) {
    /** Whether it was played from the deck. */
    public boolean offWatch() {
        return taskId == null && playedBy != null;
    }
}
