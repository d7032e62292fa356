package dogwatch.fx.instruments;

import dogwatch.styles.motion.Ease;

/** A value that eases towards its target, like a needle. It comes fully to rest, so nothing is redrawn needlessly. */
public final class DampedValue {
    private static final double AT_REST = 0.002;

    private final double settleSeconds;
    private double value = Double.NaN;

    public DampedValue(double settleSeconds) {
        this.settleSeconds = settleSeconds;
    }

    /** Eases towards the target. The first call jumps there, so a board opened in mid-match does not sweep. */
    public double follow(double target, double seconds) {
        boolean moving = Math.abs(target - value) > AT_REST;
        value = moving ? Ease.follow(value, target, seconds, settleSeconds) : target;
        return value;
    }
}
