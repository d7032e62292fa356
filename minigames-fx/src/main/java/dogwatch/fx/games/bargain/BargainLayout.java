package dogwatch.fx.games.bargain;

import dogwatch.fx.board.GameView;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import java.util.Optional;

/** Where the dungeon's cells lie on the board. The outer wall is partly cropped to make room for the log. */
final class BargainLayout {
    static final double TILE = 40;
    static final double WIDTH = GameView.WIDEST.getWidth();
    static final double HEIGHT = 602;
    static final Vec CORNER = new Vec(23, -8);

    private BargainLayout() {}

    static Vec centre(Cell cell) {
        return CORNER.plus(cell.centre().times(TILE));
    }

    static Optional<Cell> under(Vec point) {
        Vec place = point.minus(CORNER).times(1 / TILE);
        return Optional.of(new Cell((int) Math.floor(place.x()), (int) Math.floor(place.y())))
                .filter(cell ->
                        cell.within(TerrainGrid.COLUMNS, TerrainGrid.ROWS) && point.y() >= 0 && point.y() < HEIGHT);
    }
}
