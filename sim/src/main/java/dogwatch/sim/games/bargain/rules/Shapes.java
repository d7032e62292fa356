package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.Compass;
import dogwatch.sim.games.bargain.map.Grid;
import java.util.ArrayList;
import java.util.List;

/** The patterns of cells that attacks cover. */
final class Shapes {
    private Shapes() {}

    /** The cell that way and the two beside it. */
    static List<Cell> arc(Grid grid, Cell from, Cell target) {
        return grid.star(from, 1).stream()
                .filter(cell -> cell.stepsTo(target) <= 1)
                .toList();
    }

    static List<Cell> cross(Grid grid, Cell centre, int arm) {
        List<Cell> cells = new ArrayList<>(List.of(centre));
        Compass.STRAIGHT.forEach(way -> cells.addAll(grid.line(centre, way, arm)));
        return cells;
    }

    static List<Cell> saltire(Grid grid, Cell centre, int arm) {
        List<Cell> cells = new ArrayList<>(List.of(centre));
        Compass.ALL.stream().filter(Compass::diagonal).forEach(way -> cells.addAll(grid.line(centre, way, arm)));
        return cells;
    }

    /** The cells of the centre's colour on a chessboard. */
    static List<Cell> chequers(Grid grid, Cell centre, int radius) {
        return Grid.CELLS.stream()
                .filter(cell -> cell.kingStepsTo(centre) <= radius
                        && cell.stepsTo(centre) % 2 == 0
                        && !grid.at(cell).solid())
                .toList();
    }
}
