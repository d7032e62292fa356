package dogwatch.fx.games.basketball;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.basketball.BasketballAction;
import dogwatch.sim.games.basketball.BasketballGame;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for basketball, on the gym's full court, which is marked out in squares. */
public final class BasketballScreen implements OffWatchView<BasketballAction, BasketballView> {
    @Override
    public Class<BasketballGame> game() {
        return BasketballGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.cursor", KeyControl.ARROWS),
                Hint.of(look, "hint.confirm", KeyControl.ACTION),
                Hint.of(look, "hint.orders", KeyControl.OPTION),
                Hint.mouse(look, "hint.point", "mouse.click"));
    }

    @Override
    public Board<BasketballView> open(BoardContext<BasketballAction> context, BasketballView first) {
        return new BasketballBoard(context, first);
    }
}
