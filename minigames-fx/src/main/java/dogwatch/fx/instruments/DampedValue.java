package dogwatch.fx.instruments;

import dogwatch.styles.motion.Ease;

/** A needle's or a lamp's inertia. It comes fully to rest, so that a still instrument is not drawn again. */
public final class DampedValue {
    private static final double AT_REST = 0.002;

    private final double settleSeconds;
    private double value = Double.NaN;

    public DampedValue(double settleSeconds) {
        this.settleSeconds = settleSeconds;
    }

    /** The first target is taken at once, so a board that opens on a running match does not sweep. */
    public double follow(double target, double seconds) {
        boolean moving = Math.abs(target - value) > AT_REST;
        value = moving ? Ease.follow(value, target, seconds, settleSeconds) : target;
        return value;
    }
}
