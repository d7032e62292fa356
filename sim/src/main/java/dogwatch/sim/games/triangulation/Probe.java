package dogwatch.sim.games.triangulation;

import dogwatch.sim.engine.Vec;
import java.util.List;

/**
 * A probe that has landed, and what it heard. Each thing that it heard lies somewhere inside that reading's arc.
 *
 * @param bearingError half the angle of each arc, in radians
 * @param rangeError half the thickness of each arc
 */
public record Probe(Vec at, double bearingError, double rangeError, List<Reading> readings) {

    /** The middle of one arc. The bearing is in radians, clockwise from the right. */
    public record Reading(double bearing, double range) {}

    public Probe {
        readings = List.copyOf(readings);
    }

    /** Returns a point of an arc. Both shares run from -1 to 1: one along the arc, and one across it. */
    public Vec pointOf(Reading reading, double along, double across) {
        return at.plus(SearchArea.direction(reading.bearing() + along * bearingError)
                .times(reading.range() + across * rangeError));
    }

    /** Whether the point is inside any of the arcs. */
    public boolean marks(Vec point) {
        Vec offset = point.minus(at);
        double range = offset.length();
        for (Reading reading : readings) {
            if (Math.abs(range - reading.range()) <= rangeError) {
                double turn = StrictMath.atan2(offset.y(), offset.x()) - reading.bearing();
                if (Math.abs(StrictMath.IEEEremainder(turn, 2 * Math.PI)) <= bearingError) {
                    return true;
                }
            }
        }
        return false;
    }
}
