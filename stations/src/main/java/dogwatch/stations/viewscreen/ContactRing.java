package dogwatch.stations.viewscreen;

import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;

/** Places contacts around the ship, which is at the origin. Readable names matter more than exact positions. */
final class ContactRing {
    /** The ring's radii at zero range, and the margin between the horizon and the picture's edges. */
    private static final Point2D NEAREST = new Point2D(325, 150);

    private static final Point2D EDGE = new Point2D(62, 72);
    /** An exponent below 1, which pushes the horizon out into the picture's corners. */
    private static final double SQUARENESS = 0.55;

    private static final double ELBOW_ROOM = 120;
    private static final double NUDGE_DEGREES = 2;
    private static final int MOST_NUDGES = 40;

    private final Point2D horizon;
    private final List<Point2D> taken = new ArrayList<>();

    ContactRing(double width, double height) {
        horizon = new Point2D(
                Math.max(NEAREST.getX(), width / 2 - EDGE.getX()), Math.max(NEAREST.getY(), height / 2 - EDGE.getY()));
    }

    /** Places a contact on its bearing, or as near to it as the contacts already placed allow. */
    Point2D place(Track track) {
        Point2D place = IntStream.rangeClosed(0, MOST_NUDGES)
                .flatMap(nudges -> IntStream.of(nudges, -nudges))
                .mapToObj(nudges -> at(track.bearing() + nudges * NUDGE_DEGREES, track.range()))
                .filter(point -> taken.stream().allMatch(other -> other.distance(point) >= ELBOW_ROOM))
                .findFirst()
                .orElse(at(track.bearing(), track.range()));
        taken.add(place);
        return place;
    }

    private Point2D at(double bearing, double range) {
        double ahead = Math.cos(Math.toRadians(bearing));
        double abeam = Math.sin(Math.toRadians(bearing));
        Point2D near = new Point2D(NEAREST.getX() * ahead, NEAREST.getY() * abeam);
        Point2D far = new Point2D(horizon.getX() * cornered(ahead), horizon.getY() * cornered(abeam));
        return near.interpolate(far, Math.sqrt(Math.min(1, range / Sensors.HORIZON)));
    }

    private static double cornered(double share) {
        return Math.copySign(Math.pow(Math.abs(share), SQUARENESS), share);
    }
}
