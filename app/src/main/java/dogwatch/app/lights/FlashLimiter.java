package dogwatch.app.lights;

import dogwatch.app.lights.sacn.SacnSource;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Keeps the whole room to three flashes a second, whatever is asked of it.
 *
 * <p>It takes a new target at most once a beat, and then moves every channel straight there at the same pace. So each
 * channel, and any sum of channels, goes only one way within a beat. A second touches six beats at most, and a flash
 * takes two. A limit on each lamp alone would not do, because lamps that flash in turn add up.
 */
final class FlashLimiter {
    static final long BEAT_MILLIS = 200;

    /**
     * The levels to go to.
     *
     * @param sudden whether to jump there, rather than fade over one beat
     */
    @SuppressWarnings("ArrayRecordComponent") // it is only passed on, and never compared
    record Target(int[] levels, boolean sudden) {}

    private int[] from;
    private int[] present;
    private Target target;
    private long beganAt = -BEAT_MILLIS;

    FlashLimiter(int channels) {
        present = new int[channels];
        from = present;
        target = new Target(present, true);
    }

    /** Whether a new target would be taken now. Time counts from 0. */
    boolean ready(long now) {
        return now - beganAt >= BEAT_MILLIS;
    }

    /** Returns the levels to send now. The supplier is asked only when its answer can be taken. */
    int[] levels(long now, Supplier<Target> wanted) {
        if (ready(now)) {
            Target next = wanted.get();
            if (!Arrays.equals(next.levels(), present)) {
                beganAt = now;
            }
            from = present;
            target = next;
        }
        double share = target.sudden() ? 1 : Math.min(1, (now - beganAt + 2.0 * SacnSource.TICK_MILLIS) / BEAT_MILLIS);
        present = IntStream.range(0, from.length)
                .map(index -> (int) Math.round(from[index] + (target.levels()[index] - from[index]) * share))
                .toArray();
        return present;
    }
}
