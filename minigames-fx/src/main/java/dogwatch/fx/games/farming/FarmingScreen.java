package dogwatch.fx.games.farming;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingGame;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for farming: the hydroponics bay, with a shed, plots under grow lamps and a trough. */
public final class FarmingScreen implements OffWatchView<FarmingAction, FarmingView> {
    @Override
    public Class<FarmingGame> game() {
        return FarmingGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        boolean clicks = look.preferences().get().clickInsteadOfHold();
        return List.of(
                Hint.of(look, "hint.walk", KeyControl.ARROWS),
                Hint.of(look, clicks ? "hint.use_latched" : "hint.use_held", KeyControl.ACTION),
                Hint.of(look, "hint.seed", KeyControl.OPTION),
                Hint.mouse(look, "hint.errand", "mouse.click"));
    }

    @Override
    public Board<FarmingView> open(BoardContext<FarmingAction> context, FarmingView first) {
        return new FarmingBoard(context, first);
    }
}
