package dogwatch.sim.contract;

import java.util.Locale;

/** Time on a watch, which is kept in milliseconds and moves in steps of a tenth of a second. */
public final class ShipTime {
    public static final long STEP_MILLIS = 100;

    public static final double STEP_SECONDS = 0.1;

    private static final long MILLIS_PER_SECOND = 1000;

    private static final int SECONDS_PER_MINUTE = 60;

    private ShipTime() {}

    public static long millis(double seconds) {
        return Math.round(seconds * MILLIS_PER_SECOND);
    }

    /** Rounded down, for time that has passed. */
    public static long seconds(long millis) {
        return millis / MILLIS_PER_SECOND;
    }

    /** Rounded up and never negative, for time that is left. */
    public static long secondsLeft(long millis) {
        return Math.max(0, millis + MILLIS_PER_SECOND - 1) / MILLIS_PER_SECOND;
    }

    public static double exactSeconds(long millis) {
        return (double) millis / MILLIS_PER_SECOND;
    }

    /** As in 1:05. */
    public static String clock(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    }
}
