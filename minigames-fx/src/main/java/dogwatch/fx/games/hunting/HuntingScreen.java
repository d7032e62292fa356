package dogwatch.fx.games.hunting;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingGame;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for hunting: a chase across the quarry's landscape, seen from the side. */
public final class HuntingScreen implements OffWatchView<HuntingAction, HuntingView> {
    @Override
    public Class<HuntingGame> game() {
        return HuntingGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.run", KeyControl.LEFT, KeyControl.RIGHT),
                Hint.mouse(look, "hint.lead", "mouse.move"),
                Hint.of(look, "hint.shoot", KeyControl.ACTION),
                Hint.mouse(look, "hint.fire", "mouse.click"),
                Hint.of(look, "hint.give_up", KeyControl.OPTION));
    }

    @Override
    public Board<HuntingView> open(BoardContext<HuntingAction> context, HuntingView first) {
        return new HuntingBoard(context, first);
    }
}
