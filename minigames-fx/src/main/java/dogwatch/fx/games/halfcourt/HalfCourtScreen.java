package dogwatch.fx.games.halfcourt;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.halfcourt.HalfCourtAction;
import dogwatch.sim.games.halfcourt.HalfCourtGame;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for half-court basketball: one hoop, by the great window of a shuttle bay. */
public final class HalfCourtScreen implements OffWatchView<HalfCourtAction, HalfCourtView> {
    @Override
    public Class<HalfCourtGame> game() {
        return HalfCourtGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.action", KeyControl.ACTION),
                Hint.of(look, "hint.option", KeyControl.OPTION),
                Hint.of(look, "hint.fakes", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, "hint.boards", KeyControl.LEFT, KeyControl.UP, KeyControl.RIGHT));
    }

    @Override
    public Board<HalfCourtView> open(BoardContext<HalfCourtAction> context, HalfCourtView first) {
        return new HalfCourtBoard(context, first);
    }
}
