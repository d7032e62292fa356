package dogwatch.fx.games.music;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.OffWatchView;
import dogwatch.sim.games.music.MusicAction;
import dogwatch.sim.games.music.MusicGame;
import dogwatch.sim.games.music.MusicView;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Hint;
import java.util.List;

/** The screen for music: the lounge's stage, with four lanes of notes for each player. */
public final class MusicScreen implements OffWatchView<MusicAction, MusicView> {
    @Override
    public Class<MusicGame> game() {
        return MusicGame.class;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(Hint.of(look, "hint.play", NoteLanes.KEYS), Hint.mouse(look, "hint.point", "mouse.click"));
    }

    @Override
    public Board<MusicView> open(BoardContext<MusicAction> context, MusicView first) {
        return new MusicBoard(context, first);
    }
}
