package dogwatch.sim.games.wire;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A square grid with blocked cells, and the shortest ways through it. */
final class BlockedGrid {
    static final int UNREACHABLE = -1;
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private final int side;
    private final boolean[] blocked;
    private final List<Cell> cells = new ArrayList<>();
    /** Each cell's neighbours by index, precomputed because generating a board runs hundreds of searches. */
    private final int[][] neighbours;

    BlockedGrid(int side) {
        this.side = side;
        this.blocked = new boolean[side * side];
        this.neighbours = new int[side * side][DIRECTIONS.size()];
        for (int index = 0; index < blocked.length; index++) {
            Cell cell = new Cell(index % side, index / side);
            cells.add(cell);
            for (Direction direction : DIRECTIONS) {
                Cell next = cell.step(direction);
                neighbours[index][DIRECTIONS.indexOf(direction)] = next.within(side, side) ? index(next) : UNREACHABLE;
            }
        }
    }

    int index(Cell cell) {
        return cell.row() * side + cell.column();
    }

    void clear() {
        Arrays.fill(blocked, false);
    }

    void block(Cell cell) {
        blocked[index(cell)] = true;
    }

    void block(List<Cell> route) {
        route.forEach(this::block);
    }

    void open(List<Cell> route) {
        route.forEach(cell -> blocked[index(cell)] = false);
    }

    List<Cell> openCells() {
        List<Cell> open = new ArrayList<>();
        for (int index = 0; index < blocked.length; index++) {
            if (!blocked[index]) {
                open.add(cells.get(index));
            }
        }
        return open;
    }

    /** Returns the steps from the origin to each cell through open cells, by cell index. */
    int[] distancesFrom(Cell origin) {
        int[] distances = new int[blocked.length];
        Arrays.fill(distances, UNREACHABLE);
        int[] queue = new int[blocked.length];
        queue[0] = index(origin);
        distances[queue[0]] = 0;
        int queued = 1;
        for (int head = 0; head < queued; head++) {
            for (int next : neighbours[queue[head]]) {
                if (next != UNREACHABLE && !blocked[next] && distances[next] == UNREACHABLE) {
                    distances[next] = distances[queue[head]] + 1;
                    queue[queued++] = next;
                }
            }
        }
        return distances;
    }

    /**
     * Returns a shortest route between two open cells, or an empty list. Ties go to the favoured direction, then
     * clockwise.
     */
    List<Cell> shortest(Cell from, Cell to, Direction favoured) {
        int[] distances = distancesFrom(to);
        int at = index(from);
        if (distances[at] == UNREACHABLE) {
            return List.of();
        }
        List<Cell> route = new ArrayList<>(List.of(from));
        while (distances[at] > 0) {
            at = downhill(at, distances, favoured);
            route.add(cells.get(at));
        }
        return route;
    }

    private int downhill(int at, int[] distances, Direction favoured) {
        int turn = DIRECTIONS.indexOf(favoured);
        while (true) {
            int next = neighbours[at][turn++ % DIRECTIONS.size()];
            if (next != UNREACHABLE && distances[next] == distances[at] - 1) {
                return next;
            }
        }
    }
}
