package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import java.util.ArrayList;
import java.util.List;

/** The patterns of cells that attacks cover. */
final class AttackShapes {
    private AttackShapes() {}

    /** Returns the adjacent target cell and the two beside it. */
    static List<Cell> arc(TerrainGrid grid, Cell from, Cell target) {
        return grid.star(from, 1).stream()
                .filter(cell -> cell.stepsTo(target) <= 1)
                .toList();
    }

    static List<Cell> cross(TerrainGrid grid, Cell centre, int arm) {
        List<Cell> cells = new ArrayList<>(List.of(centre));
        StepDirection.STRAIGHT.forEach(way -> cells.addAll(grid.line(centre, way, arm)));
        return cells;
    }

    static List<Cell> saltire(TerrainGrid grid, Cell centre, int arm) {
        List<Cell> cells = new ArrayList<>(List.of(centre));
        StepDirection.ALL.stream()
                .filter(StepDirection::diagonal)
                .forEach(way -> cells.addAll(grid.line(centre, way, arm)));
        return cells;
    }

    /** Returns the open cells within the radius that would share the centre's colour on a chessboard. */
    static List<Cell> chequers(TerrainGrid grid, Cell centre, int radius) {
        return TerrainGrid.CELLS.stream()
                .filter(cell -> cell.kingStepsTo(centre) <= radius
                        && cell.stepsTo(centre) % 2 == 0
                        && !grid.at(cell).solid())
                .toList();
    }
}
