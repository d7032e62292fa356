package dogwatch.fx.games.liarsdice;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.liarsdice.LiarsDiceAction;
import dogwatch.sim.games.liarsdice.LiarsDiceGame;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for liar's dice, across a lamplit table from three of the crew. */
public final class LiarsDiceScreen implements OffWatchView<LiarsDiceAction, LiarsDiceView> {
    @Override
    public Class<LiarsDiceGame> game() {
        return LiarsDiceGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.choose", KeyControl.LEFT, KeyControl.RIGHT),
                Hint.of(look, "hint.change", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, "hint.say", KeyControl.ACTION),
                Hint.of(look, "hint.peek", KeyControl.OPTION),
                Hint.mouse(look, "hint.point", "mouse.click"));
    }

    @Override
    public Board<LiarsDiceView> open(BoardContext<LiarsDiceAction> context, LiarsDiceView first) {
        return new LiarsDiceBoard(context, first);
    }
}
