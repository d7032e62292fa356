package dogwatch.fx.instruments;

/** A reading that is held for a minimum time, so that a rapidly changing one stays readable and cannot flash. */
public final class HeldReading<T> {
    private static final double LEAST_SECONDS = 0.35;

    private T shown;
    private double age = LEAST_SECONDS;

    public HeldReading(T first) {
        shown = first;
    }

    public T follow(T latest, double seconds) {
        age += seconds;
        if (age >= LEAST_SECONDS && !latest.equals(shown)) {
            shown = latest;
            age = 0;
        }
        return shown;
    }
}
