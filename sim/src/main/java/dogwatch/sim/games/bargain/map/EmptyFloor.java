package dogwatch.sim.games.bargain.map;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * An empty floor, all of which can be walked without touching spikes or the goal.
 *
 * @param goal where the stairs or the Sin Lord will stand
 * @param fallback whether every attempt failed, so that the plain arena was used
 */
public record EmptyFloor(TerrainGrid grid, Cell start, Cell goal, boolean fallback) {
    private static final int PATCH_STEPS = 11;
    private static final int FEWEST_OPEN_CELLS = 150;
    private static final int SHORTEST_CROSSING = 14;

    public static EmptyFloor generate(FloorStyle floorStyle, int attempts, Rng rng) {
        for (int attempt = 0; attempt < attempts; attempt++) {
            Optional<EmptyFloor> site = attempt(floorStyle, rng);
            if (site.isPresent()) {
                return site.get();
            }
        }
        int middle = TerrainGrid.COLUMNS / 2;
        return new EmptyFloor(
                FloorCarver.carve(WallLayout.ARENA, rng),
                new Cell(middle - SHORTEST_CROSSING / 2, TerrainGrid.ROWS / 2),
                new Cell(middle + SHORTEST_CROSSING / 2, TerrainGrid.ROWS / 2),
                true);
    }

    private static Optional<EmptyFloor> attempt(FloorStyle floorStyle, Rng rng) {
        TerrainGrid grid = FloorCarver.carve(floorStyle.layout(), rng);
        List<Cell> cut = TerrainGrid.CELLS.stream()
                .filter(cell -> !grid.at(cell).solid())
                .toList();
        if (cut.size() < FEWEST_OPEN_CELLS) {
            return Optional.empty();
        }
        strew(grid, cut, Terrain.REEDS, floorStyle.reeds(), rng);
        strew(grid, cut, Terrain.WATER, floorStyle.pools(), rng);
        strew(grid, cut, Terrain.PIT, floorStyle.pits(), rng);
        GridSearch piece = GridSearch.onFoot(grid, rng.pick(cut));
        cut.stream()
                .filter(cell -> grid.at(cell).walkable() && !piece.reaches(cell))
                .forEach(cell -> grid.set(cell, Terrain.WALL));
        List<Cell> open = cut.stream().filter(cell -> grid.at(cell).walkable()).toList();
        List<Cell> roomy = open.stream().filter(cell -> roomy(grid, cell)).toList();
        if (open.size() < FEWEST_OPEN_CELLS || roomy.isEmpty()) {
            return Optional.empty();
        }
        Cell start = furthest(roomy, GridSearch.onFoot(grid, rng.pick(roomy)));
        GridSearch fromStart = GridSearch.onFoot(grid, start);
        Cell goal = furthest(roomy, fromStart);
        // Check connectivity again, because the first search may have begun in a pit between two separate areas.
        if (!open.stream().allMatch(fromStart::reaches) || fromStart.stepsTo(goal) < SHORTEST_CROSSING) {
            return Optional.empty();
        }
        grid.set(start, Terrain.FLOOR);
        grid.set(goal, Terrain.FLOOR);
        rng.shuffled(roomy).stream()
                .filter(cell -> cell.kingStepsTo(start) > 1 && cell.kingStepsTo(goal) > 1)
                .limit(floorStyle.spikes())
                .forEachOrdered(cell -> grid.set(cell, roomy(grid, cell) ? Terrain.SPIKES : grid.at(cell)));
        return Optional.of(new EmptyFloor(grid, start, goal, false));
    }

    private static void strew(TerrainGrid grid, List<Cell> cut, Terrain terrain, int patches, Rng rng) {
        for (int patch = 0; patch < patches; patch++) {
            Cell at = rng.pick(cut);
            for (int step = 0; step < PATCH_STEPS; step++) {
                grid.set(at, terrain);
                Cell next = rng.pick(StepDirection.STRAIGHT).from(at);
                at = grid.at(next).solid() ? at : next;
            }
        }
    }

    /** Returns whether a cell can be walked right round, so that nothing put on it blocks a route. */
    private static boolean roomy(TerrainGrid grid, Cell cell) {
        for (StepDirection way : StepDirection.ALL) {
            Terrain beside = grid.at(way.from(cell));
            if (!beside.walkable() || beside == Terrain.SPIKES) {
                return false;
            }
        }
        return true;
    }

    private static Cell furthest(List<Cell> cells, GridSearch gridSearch) {
        return cells.stream().max(Comparator.comparingInt(gridSearch::stepsTo)).orElseThrow();
    }
}
