package dogwatch.fx.games.liarsdice;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.liarsdice.DiceAction;
import dogwatch.sim.games.liarsdice.DiceView;
import dogwatch.sim.games.liarsdice.LiarsDice;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** Liar's dice, across a lamplit table from three of the crew. */
public final class DiceScreen implements OffWatchView<DiceAction, DiceView> {
    @Override
    public Class<LiarsDice> game() {
        return LiarsDice.class;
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
    public Board<DiceView> open(BoardContext<DiceAction> context, DiceView first) {
        return new DiceBoard(context, first);
    }
}
