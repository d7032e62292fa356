package dogwatch.fx.games.pool;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.pool.PoolAction;
import dogwatch.sim.games.pool.PoolGame;
import dogwatch.sim.games.pool.PoolView;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for pool: the lounge's table, seen from above. */
public final class PoolScreen implements OffWatchView<PoolAction, PoolView> {
    @Override
    public Class<PoolGame> game() {
        return PoolGame.class;
    }

    @Override
    public Dimension2D size() {
        return HALF;
    }

    @Override
    public Optional<Art> surroundings() {
        return Optional.of(Art.of(getClass(), "surroundings"));
    }

    @Override
    public List<Hint> controls(Look look) {
        boolean clicks = look.preferences().get().clickInsteadOfHold();
        return List.of(
                Hint.of(look, "hint.walk", KeyControl.LEFT, KeyControl.RIGHT),
                Hint.of(look, "hint.creep", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, clicks ? "hint.press" : "hint.hold", KeyControl.ACTION),
                Hint.of(look, "hint.lower", KeyControl.OPTION),
                Hint.mouse(look, "hint.aim", "mouse.move"));
    }

    @Override
    public Board<PoolView> open(BoardContext<PoolAction> context, PoolView first) {
        return new PoolBoard(context, first);
    }
}
