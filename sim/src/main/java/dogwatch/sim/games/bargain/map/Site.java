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
public record Site(Grid grid, Cell start, Cell goal, boolean fallback) {
    private static final int PATCH_STEPS = 11;
    private static final int FEWEST_OPEN_CELLS = 150;
    private static final int SHORTEST_CROSSING = 14;

    public static Site generate(Scenery scenery, int attempts, Rng rng) {
        for (int attempt = 0; attempt < attempts; attempt++) {
            Optional<Site> site = attempt(scenery, rng);
            if (site.isPresent()) {
                return site.get();
            }
        }
        int middle = Grid.COLUMNS / 2;
        return new Site(
                Carver.carve(Layout.ARENA, rng),
                new Cell(middle - SHORTEST_CROSSING / 2, Grid.ROWS / 2),
                new Cell(middle + SHORTEST_CROSSING / 2, Grid.ROWS / 2),
                true);
    }

    private static Optional<Site> attempt(Scenery scenery, Rng rng) {
        Grid grid = Carver.carve(scenery.layout(), rng);
        List<Cell> cut =
                Grid.CELLS.stream().filter(cell -> !grid.at(cell).solid()).toList();
        if (cut.size() < FEWEST_OPEN_CELLS) {
            return Optional.empty();
        }
        strew(grid, cut, Terrain.REEDS, scenery.reeds(), rng);
        strew(grid, cut, Terrain.WATER, scenery.pools(), rng);
        strew(grid, cut, Terrain.PIT, scenery.pits(), rng);
        Paths piece = Paths.onFoot(grid, rng.pick(cut));
        cut.stream()
                .filter(cell -> grid.at(cell).walkable() && !piece.reaches(cell))
                .forEach(cell -> grid.set(cell, Terrain.WALL));
        List<Cell> open = cut.stream().filter(cell -> grid.at(cell).walkable()).toList();
        List<Cell> roomy = open.stream().filter(cell -> roomy(grid, cell)).toList();
        if (open.size() < FEWEST_OPEN_CELLS || roomy.isEmpty()) {
            return Optional.empty();
        }
        Cell start = furthest(roomy, Paths.onFoot(grid, rng.pick(roomy)));
        Paths fromStart = Paths.onFoot(grid, start);
        Cell goal = furthest(roomy, fromStart);
        // The first search began anywhere, perhaps in a pit between two pieces.
        if (!open.stream().allMatch(fromStart::reaches) || fromStart.stepsTo(goal) < SHORTEST_CROSSING) {
            return Optional.empty();
        }
        grid.set(start, Terrain.FLOOR);
        grid.set(goal, Terrain.FLOOR);
        rng.shuffled(roomy).stream()
                .filter(cell -> cell.kingStepsTo(start) > 1 && cell.kingStepsTo(goal) > 1)
                .limit(scenery.spikes())
                .forEachOrdered(cell -> grid.set(cell, roomy(grid, cell) ? Terrain.SPIKES : grid.at(cell)));
        return Optional.of(new Site(grid, start, goal, false));
    }

    private static void strew(Grid grid, List<Cell> cut, Terrain terrain, int patches, Rng rng) {
        for (int patch = 0; patch < patches; patch++) {
            Cell at = rng.pick(cut);
            for (int step = 0; step < PATCH_STEPS; step++) {
                grid.set(at, terrain);
                Cell next = rng.pick(Compass.STRAIGHT).from(at);
                at = grid.at(next).solid() ? at : next;
            }
        }
    }

    /** A cell that can be walked right round, so that nothing put on it blocks a way. */
    private static boolean roomy(Grid grid, Cell cell) {
        for (Compass way : Compass.ALL) {
            Terrain beside = grid.at(way.from(cell));
            if (!beside.walkable() || beside == Terrain.SPIKES) {
                return false;
            }
        }
        return true;
    }

    private static Cell furthest(List<Cell> cells, Paths paths) {
        return cells.stream().max(Comparator.comparingInt(paths::stepsTo)).orElseThrow();
    }
}
