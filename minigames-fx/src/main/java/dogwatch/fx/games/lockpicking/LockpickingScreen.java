package dogwatch.fx.games.lockpicking;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.lockpicking.LockpickingAction;
import dogwatch.sim.games.lockpicking.LockpickingGame;
import dogwatch.sim.games.lockpicking.LockpickingView;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for lockpicking: a cut-away padlock on a crate, with the history of tries beneath it. */
public final class LockpickingScreen implements OffWatchView<LockpickingAction, LockpickingView> {
    @Override
    public Class<LockpickingGame> game() {
        return LockpickingGame.class;
    }

    @Override
    public Dimension2D size() {
        return HALF;
    }

    @Override
    public Optional<Art> surroundings() {
        return Optional.of(Art.of(getClass(), "surroundings"));
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.pin", KeyControl.LEFT, KeyControl.RIGHT),
                Hint.of(look, "hint.bend", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, "hint.try", KeyControl.ACTION),
                Hint.of(look, "hint.new_clip", KeyControl.OPTION),
                Hint.mouse(look, "hint.point", "mouse.click"));
    }

    @Override
    public Board<LockpickingView> open(BoardContext<LockpickingAction> context, LockpickingView first) {
        return new LockpickingBoard(context, first);
    }
}
