package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;

/** The court's geometry. The middle of the net is the origin, glass walls line the sides, and the ends are open. */
public final class Court {
    public static final double HALF_LENGTH = 540;
    public static final double HALF_WIDTH = 210;
    static final double BALL_RADIUS = 9;

    /** The nearest that a player may go to the net. {@code DEEPEST} is the furthest from it. */
    static final double NEAREST = 110;

    static final double DEEPEST = 490;

    private Court() {}

    /** Returns the nearest point that a player of that side can stand on. */
    static Vec standable(int side, Vec at) {
        int back = -TwoASide.forward(side);
        return new Vec(
                back * Numbers.clamp(back * at.x(), NEAREST, DEEPEST), Numbers.clamp(at.y(), -HALF_WIDTH, HALF_WIDTH));
    }

    /** Returns the y of the middle of the strip that a place covers. */
    static double laneOf(int place, boolean doubles) {
        return doubles ? (place % 2 == 0 ? -HALF_WIDTH : HALF_WIDTH) / 2 : 0;
    }

    /** Returns the y at which a straight path ends up after bouncing off the walls. */
    static double folded(double y) {
        double wall = HALF_WIDTH - BALL_RADIUS;
        double laps = (y + wall) / (4 * wall);
        return wall - Math.abs((laps - Math.floor(laps)) * 4 * wall - 2 * wall);
    }
}
