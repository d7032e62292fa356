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

    /** Converts elapsed time to seconds, rounding down. */
    public static long seconds(long millis) {
        return millis / MILLIS_PER_SECOND;
    }

    /** Converts remaining time to seconds, rounding up and never going below 0. */
    public static long secondsLeft(long millis) {
        return Math.max(0, millis + MILLIS_PER_SECOND - 1) / MILLIS_PER_SECOND;
    }

    public static double exactSeconds(long millis) {
        return (double) millis / MILLIS_PER_SECOND;
    }

    /** Formats seconds as minutes and seconds, such as 1:05. */
    public static String clock(long seconds) {
        return String.format(Locale.ROOT, "%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    }
}
