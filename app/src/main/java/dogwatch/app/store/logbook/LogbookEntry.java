package dogwatch.app.store.logbook;

import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.rules.outcomes.WatchVerdict;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One past watch.
 *
 * @param campaignId null for a single watch
 * @param campaignName null for a single watch, and for a leg of a campaign that has been deleted
 * @param summary null if the watch cannot be read
 */
public record LogbookEntry(
        String id,
        long number,
        Instant startedAt,
        String name,
        @Nullable String campaignId,
        @Nullable String campaignName,
        boolean hosted,
        @Nullable Summary summary) {

    /** How the watch went. The ending is null if its story reached none. */
    public record Summary(
            WatchDifficulty difficulty,
            WatchVerdict verdict,
            int score,
            @Nullable StoryEnding ending,
            List<StoryChoice> decisions) {}

    public Optional<Summary> summaryIfReadable() {
        return Optional.ofNullable(summary);
    }
}
