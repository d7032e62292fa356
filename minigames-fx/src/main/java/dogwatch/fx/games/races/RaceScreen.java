package dogwatch.fx.games.races;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.races.AnimalRaces;
import dogwatch.sim.games.races.RaceAction;
import dogwatch.sim.games.races.RaceView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The lounge's derby: a bookmaker's card, and a little stadium under the stars. */
public final class RaceScreen implements OffWatchView<RaceAction, RaceView> {
    @Override
    public Class<AnimalRaces> game() {
        return AnimalRaces.class;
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
    public Board<RaceView> open(BoardContext<RaceAction> context, RaceView first) {
        return new RaceBoard(context, first);
    }
}
