package dogwatch.sim.games.bargain.map;

import dogwatch.sim.engine.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** Breadth-first searches over a grid. Cells are named by their {@link Grid#index}. */
public final class Paths {
    public static final int UNREACHED = Integer.MAX_VALUE;

    private static final Compass[] WAYS = Compass.values();

    private final int[] steps = new int[Grid.SIZE];
    private final int[] cameFrom = new int[Grid.SIZE];
    private int found = -1;

    private Paths(Grid grid, Cell origin, IntPredicate open, IntPredicate goal) {
        Arrays.fill(steps, UNREACHED);
        int[] queue = new int[Grid.SIZE];
        int end = 0;
        queue[end++] = Grid.index(origin);
        steps[queue[0]] = 0;
        for (int head = 0; head < end; head++) {
            int at = queue[head];
            for (Compass way : WAYS) {
                int next = at + way.dx() + way.dy() * Grid.COLUMNS;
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

    /** How far every open cell is from the origin. */
    public static Paths from(Grid grid, Cell origin, IntPredicate open) {
        return new Paths(grid, origin, open, index -> false);
    }

    public static Paths onFoot(Grid grid, Cell origin) {
        return from(grid, origin, index -> grid.at(index).walkable());
    }

    /** The cells after the origin, up to the nearest goal, which need not be open. Empty when there is no way. */
    public static List<Cell> toNearest(Grid grid, Cell origin, IntPredicate open, IntPredicate goal) {
        Paths search = new Paths(grid, origin, open, goal);
        List<Cell> path = new ArrayList<>();
        for (int at = search.found; at >= 0 && at != Grid.index(origin); at = search.cameFrom[at]) {
            path.add(Grid.CELLS.get(at));
        }
        Collections.reverse(path);
        return List.copyOf(path);
    }

    public int stepsTo(Cell cell) {
        return steps[Grid.index(cell)];
    }

    public boolean reaches(Cell cell) {
        return stepsTo(cell) != UNREACHED;
    }
}
