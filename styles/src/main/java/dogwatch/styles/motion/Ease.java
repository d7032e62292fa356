package dogwatch.styles.motion;

import dogwatch.sim.contract.Numbers;

/** The curves and lengths of the product's motion. Lengths are seconds. */
public final class Ease {
    public static final double PRESS = 0.08;
    public static final double SNAP = 0.12;
    public static final double PANEL = 0.2;

    private static final double OVERSHOOT = 1.7;

    private Ease() {}

    /** Fast, then slow. Progress outside 0 to 1 is held at the ends. */
    public static double out(double progress) {
        double left = 1 - Numbers.clamp(progress, 0, 1);
        return 1 - left * left * left;
    }

    /** Passes the end a little and comes back. */
    public static double snap(double progress) {
        double left = 1 - Numbers.clamp(progress, 0, 1);
        return 1 - (OVERSHOOT + 1) * left * left * left + OVERSHOOT * left * left;
    }

    /** Swings gently between 0 and 1. */
    public static double wave(double seconds, double period) {
        return (1 - Math.cos(2 * Math.PI * seconds / period)) / 2;
    }

    /** Moves a value towards a target, covering most of the gap in the given time. */
    public static double follow(double value, double target, double elapsed, double settleSeconds) {
        return Numbers.lerp(target, value, Math.exp(-Math.PI * elapsed / settleSeconds));
    }
}
