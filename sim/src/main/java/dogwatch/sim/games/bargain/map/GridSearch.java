package dogwatch.sim.games.bargain.map;

import dogwatch.sim.engine.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** Breadth-first searches over a grid. Cells are identified by their {@link TerrainGrid#index}. */
public final class GridSearch {
    public static final int UNREACHED = Integer.MAX_VALUE;

    private static final StepDirection[] WAYS = StepDirection.values();

    private final int[] steps = new int[TerrainGrid.SIZE];
    private final int[] cameFrom = new int[TerrainGrid.SIZE];
    private int found = -1;

    private GridSearch(TerrainGrid grid, Cell origin, IntPredicate open, IntPredicate goal) {
        Arrays.fill(steps, UNREACHED);
        int[] queue = new int[TerrainGrid.SIZE];
        int end = 0;
        queue[end++] = TerrainGrid.index(origin);
        steps[queue[0]] = 0;
        for (int head = 0; head < end; head++) {
            int at = queue[head];
            for (StepDirection way : WAYS) {
                int next = at + way.dx() + way.dy() * TerrainGrid.COLUMNS;
                if (steps[next] != UNREACHED || !grid.clear(at, way)) {
                    continue;
                }
                cameFrom[next] = at;
                if (goal.test(next)) {
                    found = next;
                    return;
                }
                if (open.test(next)) {
                    steps[next] = steps[at] + 1;
                    queue[end++] = next;
                }
            }
        }
    }

    /** Finds how far every open cell is from the origin. */
    public static GridSearch from(TerrainGrid grid, Cell origin, IntPredicate open) {
        return new GridSearch(grid, origin, open, index -> false);
    }

    public static GridSearch onFoot(TerrainGrid grid, Cell origin) {
        return from(grid, origin, index -> grid.at(index).walkable());
    }

    /** Returns the path to the nearest goal, without the origin, or an empty list. The goal need not be open. */
    public static List<Cell> toNearest(TerrainGrid grid, Cell origin, IntPredicate open, IntPredicate goal) {
        GridSearch search = new GridSearch(grid, origin, open, goal);
        List<Cell> path = new ArrayList<>();
        for (int at = search.found; at >= 0 && at != TerrainGrid.index(origin); at = search.cameFrom[at]) {
            path.add(TerrainGrid.CELLS.get(at));
        }
        Collections.reverse(path);
        return List.copyOf(path);
    }

    public int stepsTo(Cell cell) {
        return steps[TerrainGrid.index(cell)];
    }

    public boolean reaches(Cell cell) {
        return stepsTo(cell) != UNREACHED;
    }
}
