package dogwatch.fx.games.basketball;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.Court;
import dogwatch.styles.art.Art;
import java.util.Comparator;
import java.util.Optional;
import javafx.geometry.Rectangle2D;

/** The positions and drawing layers of the basketball court, which narrows towards its far side. */
final class BasketballLayout {
    static final int ARENA = 0;
    static final int MARKS = 1;
    static final int FIGURES = 2;
    static final int WORDS = 3;
    static final int CARD = 4;
    static final double ZOOM = 0.86;

    private static final double MIDDLE = 603;
    private static final double FAR_SIDE = 226;
    private static final double ROW = 52;
    private static final double FAR_COLUMN = 72;
    private static final double NEAR_COLUMN = 84;
    private static final Vec FEET = new Vec(0, 8);
    private static final Rectangle2D BODY = new Rectangle2D(-14, -84, 28, 84);

    private BasketballLayout() {}

    static Vec of(Cell square) {
        Vec centre = square.centre();
        return new Vec(MIDDLE + (centre.x() - Court.COLUMNS / 2.0) * column(centre.y()), FAR_SIDE + centre.y() * ROW);
    }

    /** Returns the position of the feet of an athlete who stands on the square. */
    static Vec feet(Cell square) {
        return of(square).plus(FEET);
    }

    /** Returns the square under a point. Pointing at a figure gives its own square, not the one behind it. */
    static Optional<Cell> squareAt(Vec point, Court court) {
        return court.athletes().stream()
                .map(Athlete::at)
                .filter(square -> BODY.contains(
                        point.x() - feet(square).x(), point.y() - feet(square).y()))
                .max(Comparator.comparingInt(Cell::row))
                .or(() -> floorAt(point));
    }

    private static Optional<Cell> floorAt(Vec point) {
        double row = (point.y() - FAR_SIDE) / ROW;
        double across = (point.x() - MIDDLE) / column(row) + Court.COLUMNS / 2.0;
        return Optional.of(new Cell((int) Math.floor(across), (int) Math.floor(row)))
                .filter(Court::holds);
    }

    private static double column(double row) {
        return Numbers.lerp(FAR_COLUMN, NEAR_COLUMN, row / Court.ROWS);
    }

    static Art art(String name) {
        return Art.of(BasketballLayout.class, name);
    }
}
