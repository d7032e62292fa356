package dogwatch.fx.games.fishing;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingGame;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for fishing: a cross-section of the water, from the skiff down to the seabed. */
public final class FishingScreen implements OffWatchView<FishingAction, FishingView> {
    @Override
    public Class<FishingGame> game() {
        return FishingGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.steer", KeyControl.ARROWS),
                Hint.mouse(look, "hint.lead", "mouse.move"),
                Hint.of(look, "hint.cast", KeyControl.ACTION),
                Hint.of(look, "hint.pack_up", KeyControl.OPTION));
    }

    @Override
    public Board<FishingView> open(BoardContext<FishingAction> context, FishingView first) {
        return new FishingBoard(context, first);
    }
}
