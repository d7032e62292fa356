package dogwatch.fx.games.tennis;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisGame;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for tennis: a clay court between glass walls, under the ship's dome at sunset. */
public final class TennisScreen implements OffWatchView<TennisAction, TennisView> {
    @Override
    public Class<TennisGame> game() {
        return TennisGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.run", KeyControl.ARROWS),
                Hint.of(look, "hint.serve", KeyControl.ACTION),
                Hint.of(look, "hint.zig_zag", KeyControl.OPTION),
                Hint.mouse(look, "hint.follow", "mouse.move"),
                Hint.mouse(look, "hint.click", "mouse.click"));
    }

    @Override
    public Board<TennisView> open(BoardContext<TennisAction> context, TennisView first) {
        return new TennisBoard(context, first);
    }
}
