package dogwatch.fx.games.shove;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.shove.ShoveAction;
import dogwatch.sim.games.shove.ShoveGame;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for Dice and Shove: a corner table of the lounge, with a board that stands over a pit. */
public final class ShoveScreen implements OffWatchView<ShoveAction, ShoveView> {
    @Override
    public Class<ShoveGame> game() {
        return ShoveGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.path", KeyControl.ARROWS),
                Hint.of(look, "hint.go", KeyControl.ACTION),
                Hint.of(look, "hint.undo", KeyControl.OPTION),
                Hint.mouse(look, "hint.point", "mouse.click"));
    }

    @Override
    public Board<ShoveView> open(BoardContext<ShoveAction> context, ShoveView first) {
        return new ShoveBoard(context, first);
    }
}
