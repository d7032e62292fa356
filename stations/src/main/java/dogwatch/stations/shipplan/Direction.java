package dogwatch.stations.shipplan;

import dogwatch.sim.scenario.Compartment;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** A direction in which to move the selection on the ship's plan. */
public enum Direction {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    /** A room that is not wholly to one side still counts if its centre is at least this far to that side. */
    private static final double CLEARLY_OFF = 60;

    private final int x;
    private final int y;

    Direction(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Returns the room in this direction that is nearest to a point in the current room. */
    public Optional<Compartment> from(Compartment room, Point2D point) {
        Comparator<Compartment> nearest = Comparator.comparingDouble(
                other -> PlanLayout.nearestIn(other, point).distance(point));
        return Stream.of(Compartment.values())
                .filter(other -> reach(other, -1) > reach(room, 1))
                .min(nearest)
                .or(() -> Stream.of(Compartment.values())
                        .filter(other -> reach(other, 0) > reach(room, 0) + CLEARLY_OFF)
                        .min(nearest));
    }

    /** Returns how far in this direction a room's near side (-1), middle (0) or far side (1) lies. */
    private double reach(Compartment room, int side) {
        return PlanLayout.within(room, (1 + side * x) / 2.0, (1 + side * y) / 2.0)
                .dotProduct(x, y);
    }
}
