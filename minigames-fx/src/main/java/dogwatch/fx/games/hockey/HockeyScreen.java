package dogwatch.fx.games.hockey;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyGame;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for hockey: the ship's rink seen from above, with stands, benches and a scoreboard. */
public final class HockeyScreen implements OffWatchView<HockeyAction, HockeyView> {
    @Override
    public Class<HockeyGame> game() {
        return HockeyGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.skate", KeyControl.UP),
                Hint.of(look, "hint.stop", KeyControl.DOWN),
                Hint.of(look, "hint.turn", KeyControl.LEFT, KeyControl.RIGHT),
                Hint.of(look, "hint.lunge", KeyControl.ACTION),
                Hint.of(look, "hint.spin", KeyControl.OPTION));
    }

    @Override
    public Board<HockeyView> open(BoardContext<HockeyAction> context, HockeyView first) {
        return new HockeyBoard(context, first);
    }
}
