package dogwatch.fx.instruments.hoops;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;

/** The paths of a ball or a jump. Progress along a path is a share, clamped between 0 and 1. */
public final class Trajectory {
    private Trajectory() {}

    public static Vec line(Vec from, Vec to, double share) {
        return from.plus(to.minus(from).times(Numbers.clamp(share, 0, 1)));
    }

    public static Vec arc(Vec from, Vec to, double height, double share) {
        return line(from, to, share).minus(new Vec(0, height * hop(share)));
    }

    /** Returns a parabola's height, which is 0 at each end and 1 halfway. */
    public static double hop(double share) {
        return Math.max(0, 4 * share * (1 - share));
    }

    /** Returns how far the value is from {@code start} to {@code end}, clamped between 0 and 1. */
    public static double through(double value, double start, double end) {
        return Numbers.clamp((value - start) / (end - start), 0, 1);
    }
}
