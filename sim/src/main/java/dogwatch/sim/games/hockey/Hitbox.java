package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Vec;
import java.util.List;

/** A moving rectangle that can face any direction. */
record Hitbox(Vec at, Vec velocity, Vec facing, double halfDepth, double halfWidth) {
    /** Returns whether anything within the distance of a point could touch it. This quick test errs towards true. */
    boolean near(Vec point, double distance) {
        double most = halfDepth + halfWidth + distance;
        return Math.abs(point.x() - at.x()) < most && Math.abs(point.y() - at.y()) < most;
    }

    /** Returns the smallest move that takes a disc out of this box, or zero if they do not touch. */
    Vec pushOn(Vec centre, double radius) {
        if (!near(centre, radius)) {
            return Vec.ZERO;
        }
        Vec side = Directions.rightOf(facing);
        double along = Directions.dot(centre.minus(at), facing);
        double across = Directions.dot(centre.minus(at), side);
        double beyondFace = Math.abs(along) - halfDepth;
        double beyondSide = Math.abs(across) - halfWidth;
        if (beyondFace <= 0 && beyondSide <= 0) {
            return beyondFace > beyondSide
                    ? facing.times(Math.copySign(radius - beyondFace, along))
                    : side.times(Math.copySign(radius - beyondSide, across));
        }
        Vec gap = facing.times(Math.copySign(Math.max(0, beyondFace), along))
                .plus(side.times(Math.copySign(Math.max(0, beyondSide), across)));
        return gap.length() >= radius ? Vec.ZERO : Directions.unit(gap).times(radius - gap.length());
    }

    /** Returns the smallest move that takes another box out of this one, or zero if they do not touch. */
    Vec pushOn(Hitbox other) {
        if (!near(other.at, other.halfDepth + other.halfWidth)) {
            return Vec.ZERO;
        }
        Vec least = Vec.ZERO;
        double leastDepth = Double.MAX_VALUE;
        for (Vec axis : List.of(facing, Directions.rightOf(facing), other.facing, Directions.rightOf(other.facing))) {
            double apart = Directions.dot(other.at.minus(at), axis);
            double depth = reachAlong(axis) + other.reachAlong(axis) - Math.abs(apart);
            if (depth <= 0) {
                return Vec.ZERO;
            } else if (depth < leastDepth) {
                leastDepth = depth;
                least = axis.times(Math.copySign(depth, apart));
            }
        }
        return least;
    }

    double reachAlong(Vec axis) {
        return halfDepth * Math.abs(Directions.dot(facing, axis))
                + halfWidth * Math.abs(Directions.dot(Directions.rightOf(facing), axis));
    }
}
