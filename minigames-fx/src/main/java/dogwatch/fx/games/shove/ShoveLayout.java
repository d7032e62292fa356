package dogwatch.fx.games.shove;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.Position;
import dogwatch.styles.art.Art;
import java.util.Optional;
import javafx.geometry.Rectangle2D;

/** The positions and drawing layers of the Dice and Shove board. */
final class ShoveLayout {
    static final int ROOM = 0;
    static final int OPPONENT = 1;
    static final int TABLE = 2;
    static final int MARKS = 3;
    static final int PIECES = 4;
    static final int WORDS = 5;
    static final int CARD = 6;

    static final Vec SQUARE = new Vec(80, 68);
    static final Vec MIDDLE = new Vec(603, 426);
    static final Vec TRAY = new Vec(80, 370);
    static final Vec POT = new Vec(1126, 400);
    static final Rectangle2D GO = new Rectangle2D(12, 512, 136, 64);
    static final Rectangle2D UNDO = new Rectangle2D(1058, 512, 136, 64);

    private static final Vec CORNER = new Vec(203, 256);

    /** How far beyond the edge, in squares, an off-board cell is drawn. The pit is narrower than a square. */
    private static final double PIT = 0.22;

    private ShoveLayout() {}

    static Vec of(Cell cell) {
        double column = Numbers.clamp(cell.centre().x(), -PIT, Position.COLUMNS + PIT);
        double row = Numbers.clamp(cell.centre().y(), -PIT, Position.ROWS + PIT);
        return CORNER.plus(new Vec(column * SQUARE.x(), row * SQUARE.y()));
    }

    static Optional<Cell> squareAt(Vec point) {
        Vec inside = point.minus(CORNER);
        return Optional.of(
                        new Cell((int) Math.floor(inside.x() / SQUARE.x()), (int) Math.floor(inside.y() / SQUARE.y())))
                .filter(Position::onBoard);
    }

    static Art art(String name) {
        return Art.of(ShoveLayout.class, name);
    }
}
