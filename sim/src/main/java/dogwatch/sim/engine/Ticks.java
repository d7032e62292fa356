package dogwatch.sim.engine;

/** Converts between ticks and real time. Every game ticks sixty times a second. */
public final class Ticks {
    public static final int PER_SECOND = 60;

    /** The length of one tick in seconds. */
    public static final double SECONDS = 1.0 / PER_SECOND;

    private static final double MILLIS_PER_SECOND = 1000;

    private Ticks() {}

    public static int of(double seconds) {
        return (int) Math.round(seconds * PER_SECOND);
    }

    public static double toSeconds(int ticks) {
        return (double) ticks / PER_SECOND;
    }

    public static long toMillis(int ticks) {
        return Math.round(toSeconds(ticks) * MILLIS_PER_SECOND);
    }
}
