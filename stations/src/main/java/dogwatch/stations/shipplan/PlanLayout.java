package dogwatch.stations.shipplan;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.interior.CrewMember;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Where everything is on the plan, in the units of {@code hull.svg}. The bow is to the right, and port is up. */
public final class PlanLayout {
    public static final double WIDTH = 1128;
    public static final double HEIGHT = 448;
    public static final double DOOR_WIDTH = 40;
    public static final double WALL = 12;

    private static final double KEEL = HEIGHT / 2;
    private static final double FEET_ABOVE_WALL = 24;
    private static final double CORRIDOR_SPACING = 72;
    private static final double NARROW = 140;
    private static final double NARROW_STAGGER = 22;
    private static final double VENT_INSET = 32;
    private static final double HOLE_INSET = 20;
    private static final double STEP_INSIDE = 38;

    /** An opening to space, and whether air leaves it upwards (-1) or downwards (1) in the picture. */
    public record Opening(Point2D at, int outward) {}

    private PlanLayout() {}

    public static Rectangle2D floor(Compartment room) {
        return switch (room) {
            case ENGINE_ROOM -> new Rectangle2D(80, 124, 124, 200);
            case REACTOR -> new Rectangle2D(216, 76, 128, 296);
            case QUARTERS -> new Rectangle2D(356, 40, 188, 140);
            case SWITCH_ROOM -> new Rectangle2D(556, 40, 188, 140);
            case SENSOR_BAY -> new Rectangle2D(756, 60, 160, 120);
            case CORRIDOR -> new Rectangle2D(356, 192, 560, 64);
            case PUMP_ROOM -> new Rectangle2D(356, 268, 188, 140);
            case CARGO_HOLD -> new Rectangle2D(556, 268, 188, 140);
            case AIR_PLANT -> new Rectangle2D(756, 268, 160, 120);
            case BRIDGE -> new Rectangle2D(928, 152, 132, 144);
        };
    }

    public static Point2D doorway(Door door) {
        return switch (door) {
            case ENGINE_ROOM -> new Point2D(210, 280);
            case REACTOR -> new Point2D(350, KEEL);
            case QUARTERS -> new Point2D(450, 186);
            case SWITCH_ROOM -> new Point2D(650, 186);
            case SENSOR_BAY -> new Point2D(836, 186);
            case PUMP_ROOM -> new Point2D(450, 262);
            case CARGO_HOLD -> new Point2D(650, 262);
            case AIR_PLANT -> new Point2D(836, 262);
            case BRIDGE -> new Point2D(922, KEEL);
            case PORT_HATCH -> new Point2D(550, 104);
            case STARBOARD_HATCH -> new Point2D(550, 344);
        };
    }

    public static Point2D centre(Compartment room) {
        return within(room, 0.5, 0.5);
    }

    /** Returns the point at the given fractions of the room's width and height. */
    public static Point2D within(Compartment room, double across, double down) {
        Rectangle2D floor = floor(room);
        return new Point2D(floor.getMinX() + across * floor.getWidth(), floor.getMinY() + down * floor.getHeight());
    }

    public static Point2D nearestIn(Compartment room, Point2D point) {
        Rectangle2D floor = floor(room);
        return new Point2D(
                Numbers.clamp(point.getX(), floor.getMinX(), floor.getMaxX()),
                Numbers.clamp(point.getY(), floor.getMinY(), floor.getMaxY()));
    }

    public static Optional<Compartment> roomAt(Point2D point) {
        return Stream.of(Compartment.values())
                .filter(room -> floor(room).contains(point))
                .findFirst();
    }

    /** Returns the unit vector that points through a door into one of its two rooms. */
    public static Point2D into(Compartment room, Door door) {
        return nearestIn(room, doorway(door)).subtract(doorway(door)).normalize();
    }

    /** Returns the point one step inside a room from one of its doors. */
    static Point2D inside(Compartment room, Door door) {
        return doorway(door).add(into(room, door).multiply(STEP_INSIDE));
    }

    /** Returns where a crew member stands in a room. Each has their own place, so that figures do not overlap. */
    static Point2D place(Compartment room, Station hand) {
        Rectangle2D floor = floor(room);
        int count = CrewMember.ALL.size();
        int rank = CrewMember.ALL.indexOf(CrewMember.of(hand));
        if (room == Compartment.CORRIDOR) {
            return new Point2D(floor.getMaxX() - (count - rank) * CORRIDOR_SPACING + FEET_ABOVE_WALL, KEEL);
        }
        double raised = floor.getWidth() < NARROW && hand == Station.SENSORS ? NARROW_STAGGER : 0;
        return within(room, (rank + 0.5) / count, 1).subtract(0, FEET_ABOVE_WALL + WALL + raised);
    }

    static Opening hole(Compartment room) {
        return opening(room, floor(room).getMaxX() - HOLE_INSET, WALL);
    }

    static Opening vent(Compartment room) {
        if (room == Compartment.CORRIDOR) {
            // The corridor has no wall on the hull, so its vent is in the floor.
            return new Opening(within(room, 0.35, 0.75), -1);
        }
        return opening(room, floor(room).getMinX() + VENT_INSET, WALL / 2);
    }

    private static Opening opening(Compartment room, double x, double beyondWall) {
        Rectangle2D floor = floor(room);
        return floor.getMaxY() < KEEL
                ? new Opening(new Point2D(x, floor.getMinY() - beyondWall), -1)
                : new Opening(new Point2D(x, floor.getMaxY() + beyondWall), 1);
    }
}
