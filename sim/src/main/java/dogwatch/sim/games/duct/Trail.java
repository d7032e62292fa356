package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import java.util.List;

/** What the crawler remembers of the ducts, and which part of that their grid shows. */
final class Trail {
    private List<DuctView.Visited> visited = List.of();
    private DuctView.Visited here;
    private Cell corner = new Cell(-CrawlerPanel.COLUMNS / 2, -CrawlerPanel.ROWS / 2);

    Trail(Duct start) {
        here = remember(new Cell(0, 0), start);
    }

    /** Moves one square. The grid scrolls only when the crawler would reach its edge. */
    void step(Direction way, Duct next) {
        here = remember(here.cell().step(way), next);
        Cell inside =
                new Cell(here.cell().column() - corner.column() - 1, here.cell().row() - corner.row() - 1);
        if (!inside.within(CrawlerPanel.COLUMNS - 2, CrawlerPanel.ROWS - 2)) {
            corner = corner.step(way);
        }
    }

    /** Remembers a square from which the crawler was thrown back. */
    void touch(Direction way, Duct next) {
        remember(here.cell().step(way), next);
    }

    private DuctView.Visited remember(Cell cell, Duct duct) {
        DuctView.Visited square = new DuctView.Visited(cell, duct);
        visited = visited.contains(square) ? visited : Lists.plus(visited, square);
        return square;
    }

    DuctView.Visited here() {
        return here;
    }

    List<DuctView.Visited> visited() {
        return visited;
    }

    Cell corner() {
        return corner;
    }

    void digest(Digest out) {
        here.cell().digest(out);
        corner.digest(out);
        visited.forEach(square -> square.cell().digest(out));
    }
}
