package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;

/** The rink's geometry. Its centre is the origin, and the goals are set into the end boards. */
public final class Rink {
    public static final double HALF_LENGTH = 540;
    public static final double HALF_WIDTH = 235;
    public static final double HALF_MOUTH = 96;
    public static final double PUCK_RADIUS = 9;
    private static final double CORNER_RADIUS = 130;

    private Rink() {}

    /** Returns how far and which way a disc reaches beyond the boards, or zero if it does not. */
    static Vec overhang(Vec at, double radius) {
        double x = Math.max(0, Math.abs(at.x()) - (HALF_LENGTH - CORNER_RADIUS));
        double y = Math.max(0, Math.abs(at.y()) - (HALF_WIDTH - CORNER_RADIUS));
        double room = CORNER_RADIUS - radius;
        if (x * x + y * y <= room * room) {
            return Vec.ZERO;
        }
        double share = 1 - room / Math.sqrt(x * x + y * y);
        return new Vec(Math.copySign(x * share, at.x()), Math.copySign(y * share, at.y()));
    }

    static Vec inside(Vec at, double radius) {
        return at.minus(overhang(at, radius));
    }

    static boolean betweenPosts(double y) {
        return Math.abs(y) < HALF_MOUTH - PUCK_RADIUS / 2;
    }

    /** Returns the middle of the goal that a side defends. */
    static Vec goalOf(int side) {
        return new Vec(-TwoASide.forward(side) * HALF_LENGTH, 0);
    }
}
