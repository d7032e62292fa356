package dogwatch.fx.games.races;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.races.RacesAction;
import dogwatch.sim.games.races.RacesGame;
import dogwatch.sim.games.races.RacesView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for the races: a betting card, and a little stadium under the stars. */
public final class RacesScreen implements OffWatchView<RacesAction, RacesView> {
    @Override
    public Class<RacesGame> game() {
        return RacesGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.choose", KeyControl.ARROWS),
                Hint.of(look, "hint.more", KeyControl.ACTION),
                Hint.of(look, "hint.less", KeyControl.OPTION),
                Hint.mouse(look, "hint.point", "mouse.click"));
    }

    @Override
    public Board<RacesView> open(BoardContext<RacesAction> context, RacesView first) {
        return new RacesBoard(context, first);
    }
}
