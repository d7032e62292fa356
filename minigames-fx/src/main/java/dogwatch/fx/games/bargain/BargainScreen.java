package dogwatch.fx.games.bargain;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.bargain.BargainGame;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for Bargain: a torchlit dungeon projected on the holodeck's grid. */
public final class BargainScreen implements OffWatchView<BargainAction, BargainView> {
    @Override
    public Class<BargainGame> game() {
        return BargainGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.move", KeyControl.ARROWS),
                Hint.of(look, "hint.diagonal", KeyControl.FINE),
                Hint.of(look, "hint.wait", KeyControl.WAIT),
                Hint.of(look, "hint.explore", KeyControl.EXPLORE),
                Hint.of(look, "hint.cursor", KeyControl.ACTION),
                Hint.of(look, "hint.next_sight", KeyControl.NEXT),
                Hint.mouse(look, "hint.travel", "mouse.click"));
    }

    @Override
    public Board<BargainView> open(BoardContext<BargainAction> context, BargainView first) {
        return new BargainBoard(context, first);
    }
}
