package dogwatch.sim.contract;

/** Small arithmetic that rules and views share. */
public final class Numbers {
    private Numbers() {}

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }

    public static double lerp(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /** False for NaN, so it also screens numbers that come from a file. */
    public static boolean inRange(double value, double low, double high) {
        return value >= low && value <= high;
    }

    /** Guards a tuning number, which may have come from a recording's header. */
    public static void require(String name, double value, double low, double high) {
        if (!inRange(value, low, high)) {
            throw new IllegalArgumentException(
                    name + " must be from " + plain(low) + " to " + plain(high) + ", not " + plain(value));
        }
    }

    private static String plain(double number) {
        return number == (int) number ? Integer.toString((int) number) : Double.toString(number);
    }
}
