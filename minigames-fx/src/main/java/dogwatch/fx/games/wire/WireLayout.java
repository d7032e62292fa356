package dogwatch.fx.games.wire;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.shape.Rectangle;

/** Where the cells lie on the board. */
record WireLayout(int side) {
    private static final Vec CORNER = new Vec(92, 32);
    private static final double SPAN = 616;

    /** The size of cell that the sprites are drawn for. */
    private static final double ART_PITCH = 112;

    double pitch() {
        return SPAN / side;
    }

    /** Returns the factor by which sprites and strokes shrink to fit a cell. */
    double scale() {
        return Math.min(1, pitch() / ART_PITCH);
    }

    Vec centre(Cell cell) {
        return CORNER.plus(cell.centre().times(pitch()));
    }

    Vec middle() {
        return CORNER.plus(new Vec(SPAN, SPAN).times(0.5));
    }

    boolean contains(Vec point) {
        Vec inside = point.minus(CORNER);
        return Numbers.inRange(inside.x(), 0, SPAN) && Numbers.inRange(inside.y(), 0, SPAN);
    }

    Cell nearest(Vec point) {
        Vec inCells = point.minus(CORNER).times(1 / pitch());
        return new Cell((int) Numbers.clamp(inCells.x(), 0, side - 1), (int) Numbers.clamp(inCells.y(), 0, side - 1));
    }

    List<Cell> cells() {
        return IntStream.range(0, side * side)
                .mapToObj(index -> new Cell(index % side, index / side))
                .toList();
    }

    Rectangle square(Cell cell) {
        Vec centre = centre(cell);
        return new Rectangle(centre.x() - pitch() / 2, centre.y() - pitch() / 2, pitch(), pitch());
    }
}
