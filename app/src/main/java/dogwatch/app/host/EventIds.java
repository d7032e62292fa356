package dogwatch.app.host;

import dogwatch.sim.contract.Lists;
import java.util.List;

/**
 * Gives each event of a hosted watch an id that is higher than every id before it.
 *
 * <p>A killed host loses its last few log entries, and the ship then uses their numbers again. So an id is the entry's
 * number within a block, and every new watch and every restart begins a new block. Only a restart needs a write.
 *
 * @param restarts how many blocks have been passed over, which is one each time that a hosted watch is resumed
 * @param watch the number of the watch that was resumed last
 * @param resumedAfter for each time that it was resumed, the number of its last stored log entry
 */
record EventIds(long restarts, long watch, List<Integer> resumedAfter) {
    static final EventIds NO_RESTARTS = new EventIds(0, 0, List.of());

    private static final long BLOCK = 10_000_000;
    /** At this rate, ids stay exact in JavaScript's numbers for the next two centuries. */
    private static final long SECONDS_PER_BLOCK = 10;

    /** Moves to a block that is chosen by the time, because a backup cannot know which blocks were used after it. */
    EventIds afterRestore(long epochSeconds) {
        return new EventIds(Math.max(restarts, epochSeconds / SECONDS_PER_BLOCK), watch, resumedAfter);
    }

    EventIds afterRestart(long watchNumber, int lastStoredEntry) {
        return new EventIds(restarts + 1, watchNumber, Lists.plus(restartsOf(watchNumber), lastStoredEntry));
    }

    /** Returns an entry's id. The start of the watch is entry 0, and entries stored before a restart keep their ids. */
    long of(long watchNumber, int entry) {
        long laterRestarts =
                restartsOf(watchNumber).stream().filter(last -> entry <= last).count();
        return (watchNumber + restarts - laterRestarts) * BLOCK + entry;
    }

    private List<Integer> restartsOf(long watchNumber) {
        return watchNumber == watch ? resumedAfter : List.of();
    }
}
