package dogwatch.sim.games.bargain.map;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The terrain of one floor. Its rim is always solid, so every neighbour of an open cell is on the grid. */
public final class TerrainGrid {
    public static final int COLUMNS = 29;
    public static final int ROWS = 16;
    public static final int SIZE = COLUMNS * ROWS;

    /** Every cell, row by row. */
    public static final List<Cell> CELLS = IntStream.range(0, SIZE)
            .mapToObj(index -> new Cell(index % COLUMNS, index / COLUMNS))
            .toList();

    private final Terrain[] terrain = new Terrain[SIZE];

    public TerrainGrid(Terrain everywhere) {
        Arrays.fill(terrain, everywhere);
    }

    /** Returns a cell's index in {@link #CELLS}. */
    public static int index(Cell cell) {
        return cell.row() * COLUMNS + cell.column();
    }

    public static boolean insideRim(Cell cell) {
        return cell.column() > 0 && cell.column() < COLUMNS - 1 && cell.row() > 0 && cell.row() < ROWS - 1;
    }

    /** Returns whether the cell lies within a rounded disc of the given radius about the centre. */
    public static boolean inDisc(Cell centre, Cell cell, int radius) {
        int dx = cell.column() - centre.column();
        int dy = cell.row() - centre.row();
        return dx * dx + dy * dy <= radius * radius + radius;
    }

    public Terrain at(Cell cell) {
        return cell.within(COLUMNS, ROWS) ? terrain[index(cell)] : Terrain.WALL;
    }

    public Terrain at(int index) {
        return terrain[index];
    }

    /** Sets a cell's terrain, unless the cell is on the rim. */
    public void set(Cell cell, Terrain next) {
        if (insideRim(cell)) {
            terrain[index(cell)] = next;
        }
    }

    /** Returns whether a step or an attack can go this way: not into a wall, and not round the corner of one. */
    public boolean clear(Cell from, StepDirection way) {
        return clear(index(from), way);
    }

    boolean clear(int from, StepDirection way) {
        int across = from + way.dx();
        int down = way.dy() * COLUMNS;
        return !terrain[across + down].solid()
                && !(way.diagonal() && (terrain[across].solid() || terrain[from + down].solid()));
    }

    /** Returns the cells in one direction, up to a wall or the given length. */
    public List<Cell> line(Cell from, StepDirection way, int length) {
        List<Cell> cells = new ArrayList<>();
        Cell at = from;
        while (cells.size() < length && clear(at, way)) {
            at = way.from(at);
            cells.add(at);
        }
        return cells;
    }

    /** Returns the cells of the lines in all eight directions. */
    public List<Cell> star(Cell from, int length) {
        List<Cell> cells = new ArrayList<>();
        StepDirection.ALL.forEach(way -> cells.addAll(line(from, way, length)));
        return cells;
    }

    /** Returns whether one cell is within {@code length} steps of another along a clear, straight line. */
    public boolean reaches(Cell from, Cell to, int length) {
        int steps = from.kingStepsTo(to);
        return steps > 0
                && steps <= length
                && line(from, StepDirection.towards(from, to), steps).contains(to);
    }

    public void digest(Digest out) {
        for (Terrain each : terrain) {
            out.add(each.glyph());
        }
    }
}
