package dogwatch.fx.instruments.hoops;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;

/** The paths of a ball or a jump. A share runs from 0 to 1, and is held at those ends. */
public final class Trajectory {
    private Trajectory() {}

    public static Vec line(Vec from, Vec to, double share) {
        return from.plus(to.minus(from).times(Numbers.clamp(share, 0, 1)));
    }

    public static Vec arc(Vec from, Vec to, double height, double share) {
        return line(from, to, share).minus(new Vec(0, height * hop(share)));
    }

    /** Rises to 1 half way, and falls again. */
    public static double hop(double share) {
        return Math.max(0, 4 * share * (1 - share));
    }

    /** How far a value is through one part of a whole. */
    public static double through(double value, double start, double end) {
        return Numbers.clamp((value - start) / (end - start), 0, 1);
    }
}
