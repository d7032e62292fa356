package dogwatch.fx.overlay;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardClock;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.board.GameView;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import java.util.function.Function;
import javafx.geometry.Point2D;

/** A game's board while it is on screen, with the FXGL world that it holds and the clock that draws it. */
record OpenBoard<V>(Board<V> board, FxglWorld world, BoardClock clock) {
    /** Takes the world and builds a board in it. Call it only once {@link FxglWorld#ready()} is true. */
    static <A, V> OpenBoard<V> open(
            Look look, GameView<A, V> view, V first, Function<FxglWorld, BoardContext<A>> context) {
        FxglWorld world = FxglWorld.open(look, view.size());
        try {
            Board<V> board = view.open(context.apply(world), first);
            return new OpenBoard<>(board, world, new BoardClock(board, world));
        } catch (RuntimeException | Error e) {
            // The next game must not find this one's pieces in the world.
            world.close();
            throw e;
        }
    }

    Vec toBoard(Point2D inScene) {
        Point2D local = world.node().sceneToLocal(inScene);
        return new Vec(local.getX(), local.getY());
    }

    void close() {
        world.close();
        board.matchClosed();
    }
}
