package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Vec;

/** Vector arithmetic for directions. */
final class Directions {
    private static final Vec ANY_WAY = new Vec(1, 0);

    private Directions() {}

    static double dot(Vec one, Vec other) {
        return one.x() * other.x() + one.y() * other.y();
    }

    /** Returns the vector turned a quarter turn clockwise, as seen on screen. */
    static Vec rightOf(Vec way) {
        return new Vec(-way.y(), way.x());
    }

    static Vec unit(Vec way) {
        double length = way.length();
        return length == 0 ? ANY_WAY : way.times(1 / length);
    }

    /** Returns the clockwise angle from one direction to another, in radians. */
    static double turnBetween(Vec from, Vec to) {
        return StrictMath.atan2(dot(rightOf(from), to), dot(from, to));
    }

    static Vec capped(Vec way, double most) {
        return dot(way, way) <= most * most ? way : unit(way).times(most);
    }
}
