package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.model.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** The parts of the deck's picture that can be walked on, and path finding across them. */
final class WalkableArea {
    static final double WIDTH = 1248;
    static final double HEIGHT = 780;

    private static final int GRID = 8;
    private static final int COLUMNS = (int) WIDTH / GRID;
    private static final int ROWS = (int) HEIGHT / GRID;
    private static final double DOOR_WIDTH = 48;
    private static final Rectangle2D CORRIDOR = between(42, 256, 1206, 300);
    private static final Rectangle2D GANGWAY = between(626, 290, 678, 620);
    private static final Rectangle2D COUNTER_ROOM = between(374, 376, 588, 506);
    private static final double COUNTER_DOOR = 560;

    /** A place's floor, and the middle of its doorway. */
    private record Room(Rectangle2D floor, Point2D door) {}

    private static final List<Rectangle2D> FURNITURE = List.of(
            between(272, 122, 402, 174),
            between(30, 176, 98, 216),
            between(450, 90, 580, 192),
            between(668, 90, 800, 192),
            between(830, 116, 974, 186),
            between(1050, 90, 1220, 128),
            between(1130, 154, 1206, 194),
            between(30, 360, 258, 388),
            between(360, 360, 512, 442),
            between(512, 470, 600, 512),
            between(44, 636, 252, 762),
            between(340, 682, 590, 780),
            between(1024, 636, 1230, 762));

    private WalkableArea() {}

    private static Rectangle2D between(double left, double top, double right, double bottom) {
        return new Rectangle2D(left, top, right - left, bottom - top);
    }

    private static Room room(Place place) {
        return switch (place) {
            case GALLEY -> new Room(between(42, 110, 414, 210), new Point2D(228, 230));
            case HYDROPONICS -> new Room(between(454, 106, 794, 210), new Point2D(624, 230));
            case LOUNGE -> new Room(between(834, 108, 1206, 210), new Point2D(1020, 230));
            case CARGO_HOLD -> new Room(between(42, 372, 334, 506), new Point2D(300, 332));
            case GYM -> new Room(between(718, 372, 950, 506), new Point2D(834, 332));
            case HOLODECK -> new Room(between(990, 372, 1206, 506), new Point2D(1040, 332));
            case SHORE -> new Room(between(20, 612, 1228, 768), new Point2D(652, 500));
        };
    }

    static Point2D door(Place place) {
        return room(place).door();
    }

    static Optional<Place> placeAt(Point2D point) {
        return Stream.of(Place.values())
                .filter(place -> room(place).floor().contains(point))
                .findFirst();
    }

    static boolean free(Point2D point) {
        boolean onFloor = CORRIDOR.contains(point)
                || GANGWAY.contains(point)
                || COUNTER_ROOM.contains(point)
                || inDoorway(point, COUNTER_DOOR, COUNTER_ROOM)
                || Stream.of(Place.values()).map(WalkableArea::room).anyMatch(room -> inside(point, room));
        return onFloor && FURNITURE.stream().noneMatch(piece -> piece.contains(point));
    }

    private static boolean inside(Point2D point, Room room) {
        return room.floor().contains(point) || inDoorway(point, room.door().getX(), room.floor());
    }

    private static boolean inDoorway(Point2D point, double middle, Rectangle2D floor) {
        return Math.abs(point.getX() - middle) <= DOOR_WIDTH / 2
                && point.getY() >= Math.min(floor.getMaxY(), CORRIDOR.getMinY())
                && point.getY() <= Math.max(floor.getMinY(), CORRIDOR.getMaxY());
    }

    /** Returns the path to the reachable point nearest to the goal, not including the start. */
    static List<Point2D> findPath(Point2D from, Point2D goal, Predicate<Point2D> free) {
        int start = cellOf(from);
        int[] cameFrom = new int[COLUMNS * ROWS];
        Arrays.fill(cameFrom, -1);
        cameFrom[start] = start;
        int best = start;
        Deque<Integer> frontier = new ArrayDeque<>(List.of(start));
        while (!frontier.isEmpty() && best != cellOf(goal)) {
            int cell = frontier.removeFirst();
            best = middleOf(cell).distance(goal) < middleOf(best).distance(goal) ? cell : best;
            for (int next : List.of(cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS)) {
                if (next >= 0 && next < cameFrom.length && cameFrom[next] < 0 && free.test(middleOf(next))) {
                    cameFrom[next] = cell;
                    frontier.addLast(next);
                }
            }
        }
        List<Point2D> steps = new ArrayList<>();
        for (int cell = best; cell != start; cell = cameFrom[cell]) {
            steps.add(0, middleOf(cell));
        }
        return steps;
    }

    private static int cellOf(Point2D point) {
        int row = (int) Numbers.clamp(point.getY() / GRID, 0, ROWS - 1);
        int column = (int) Numbers.clamp(point.getX() / GRID, 0, COLUMNS - 1);
        return row * COLUMNS + column;
    }

    private static Point2D middleOf(int cell) {
        int row = cell / COLUMNS;
        return new Point2D(cell % COLUMNS + 0.5, row + 0.5).multiply(GRID);
    }
}
