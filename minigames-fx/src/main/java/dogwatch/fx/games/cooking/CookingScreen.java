package dogwatch.fx.games.cooking;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingGame;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for cooking: a larder and a recipe book, then a pan over an open fire and a hungry crewmate. */
public final class CookingScreen implements OffWatchView<CookingAction, CookingView> {
    @Override
    public Class<CookingGame> game() {
        return CookingGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.move", KeyControl.ARROWS),
                Hint.of(look, "hint.take", KeyControl.ACTION),
                Hint.of(look, "hint.put_back", KeyControl.OPTION),
                Hint.mouse(look, "hint.choose", "mouse.click"),
                Hint.mouse(look, "hint.pan", "mouse.move"));
    }

    @Override
    public Board<CookingView> open(BoardContext<CookingAction> context, CookingView first) {
        return new CookingBoard(context, first);
    }
}
