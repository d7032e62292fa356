package dogwatch.styles.motion;

import dogwatch.sim.contract.Numbers;

/** The easing curves and standard durations of animations. Durations are in seconds. */
public final class Ease {
    public static final double PRESS = 0.08;
    public static final double SNAP = 0.12;
    public static final double PANEL = 0.2;

    private static final double OVERSHOOT = 1.7;

    private Ease() {}

    /** Eases out: fast, then slow. The progress is clamped to the range 0 to 1. */
    public static double out(double progress) {
        double left = 1 - Numbers.clamp(progress, 0, 1);
        return 1 - left * left * left;
    }

    /** Eases out with a small overshoot, and then settles back. */
    public static double snap(double progress) {
        double left = 1 - Numbers.clamp(progress, 0, 1);
        return 1 - (OVERSHOOT + 1) * left * left * left + OVERSHOOT * left * left;
    }

    /** Oscillates smoothly between 0 and 1, with the given period. */
    public static double wave(double seconds, double period) {
        return (1 - Math.cos(2 * Math.PI * seconds / period)) / 2;
    }

    /** Moves a value towards a target, covering most of the gap in the given time. */
    public static double follow(double value, double target, double elapsed, double settleSeconds) {
        return Numbers.lerp(target, value, Math.exp(-Math.PI * elapsed / settleSeconds));
    }
}
