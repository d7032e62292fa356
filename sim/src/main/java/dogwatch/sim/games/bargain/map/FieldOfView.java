package dogwatch.sim.games.bargain.map;

import dogwatch.sim.engine.Cell;
import java.util.BitSet;

/** Field of view by symmetric shadowcasting: open cells see each other mutually, and a room shows all its walls. */
public final class FieldOfView {
    /** A slope held as an exact fraction, so that no rounding can break the symmetry. */
    private record Slope(int rise, int run) {
        static Slope ofNearEdge(int depth, int offset) {
            return new Slope(2 * offset - 1, 2 * depth);
        }

        int firstOffset(int depth) {
            return Math.floorDiv(2 * depth * rise + run, 2 * run);
        }

        int lastOffset(int depth) {
            return -Math.floorDiv(run - 2 * depth * rise, 2 * run);
        }

        int compareWithCentre(int depth, int offset) {
            return Integer.compare(depth * rise, offset * run);
        }
    }

    private final TerrainGrid grid;
    private final Cell eye;
    private final int radius;
    private final BitSet seen = new BitSet(TerrainGrid.SIZE);

    private FieldOfView(TerrainGrid grid, Cell eye, int radius) {
        this.grid = grid;
        this.eye = eye;
        this.radius = radius;
    }

    /** Returns the indexes of the cells that are visible from the eye. */
    public static BitSet from(TerrainGrid grid, Cell eye, int radius) {
        FieldOfView fieldOfView = new FieldOfView(grid, eye, radius);
        fieldOfView.seen.set(TerrainGrid.index(eye));
        for (StepDirection facing : StepDirection.STRAIGHT) {
            fieldOfView.scan(facing, 1, new Slope(-1, 1), new Slope(1, 1));
        }
        return fieldOfView.seen;
    }

    private void scan(StepDirection facing, int depth, Slope first, Slope last) {
        if (depth > radius) {
            return;
        }
        Slope start = first;
        boolean inGap = false;
        for (int offset = first.firstOffset(depth); offset <= last.lastOffset(depth); offset++) {
            Cell cell = new Cell(
                    eye.column() + facing.dx() * depth + facing.dy() * offset,
                    eye.row() + facing.dy() * depth + facing.dx() * offset);
            boolean opaque = grid.at(cell).opaque();
            boolean centreLit =
                    first.compareWithCentre(depth, offset) <= 0 && last.compareWithCentre(depth, offset) >= 0;
            if ((opaque || centreLit)
                    && cell.within(TerrainGrid.COLUMNS, TerrainGrid.ROWS)
                    && TerrainGrid.inDisc(eye, cell, radius)) {
                seen.set(TerrainGrid.index(cell));
            }
            if (opaque && inGap) {
                scan(facing, depth + 1, start, Slope.ofNearEdge(depth, offset));
            }
            if (opaque) {
                start = Slope.ofNearEdge(depth, offset + 1);
            }
            inGap = !opaque;
        }
        if (inGap) {
            scan(facing, depth + 1, start, last);
        }
    }
}
