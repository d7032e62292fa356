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

    /** Returns whether the value is in the inclusive range. NaN is not, so this also screens numbers from a file. */
    public static boolean inRange(double value, double low, double high) {
        return value >= low && value <= high;
    }

    /** Throws unless the value is in range. It guards tuning numbers, which may come from a recording's header. */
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
