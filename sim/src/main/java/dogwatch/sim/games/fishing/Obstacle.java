package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;

/**
 * Something that snags a hook.
 *
 * @param at a ledge's tip, or the middle of anything else
 * @param drift its speed to the right
 */
public record Obstacle(int id, Kind kind, Vec at, double drift) {
    /** How far any obstacle reaches above and below its place. */
    static final double ABOVE = 46;

    static final double BELOW = 96;

    static final double FLOTSAM_RADIUS = 46;
    static final double JELLY_RADIUS = 36;
    private static final double TENTACLES = 46;
    private static final double TIP_RADIUS = 12;
    private static final double UNDERSIDE_SLOPE = 0.28;

    /** The kinds of obstacle. A ledge is named for the wall that it grows from. */
    public enum Kind {
        LEFT_LEDGE,
        RIGHT_LEDGE,
        FLOTSAM,
        JELLY
    }

    /** Returns the distance from a point to the obstacle's outline, which is negative inside it. */
    double distanceTo(Vec point) {
        return switch (kind) {
            case LEFT_LEDGE -> fromLedge(at.x() - point.x(), point);
            case RIGHT_LEDGE -> fromLedge(point.x() - at.x(), point);
            case FLOTSAM -> at.distanceTo(point) - FLOTSAM_RADIUS;
            case JELLY ->
                new Vec(at.x(), Numbers.clamp(point.y(), at.y(), at.y() + TENTACLES)).distanceTo(point) - JELLY_RADIUS;
        };
    }

    /** Returns the distance to a ledge, which is flat on top and thickens underneath towards its wall. */
    private double fromLedge(double behindTip, Vec point) {
        if (behindTip <= 0) {
            return at.distanceTo(point) - TIP_RADIUS;
        }
        double down = point.y() - at.y();
        double underside = Math.min(BELOW, TIP_RADIUS + behindTip * UNDERSIDE_SLOPE);
        return Math.max(-TIP_RADIUS - down, down - underside);
    }
}
