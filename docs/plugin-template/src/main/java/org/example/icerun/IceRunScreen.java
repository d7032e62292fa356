package org.example.icerun;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import javafx.geometry.Dimension2D;

/** The view that Dogwatch loads. Its texts and art lie in this package's resources. */
public final class IceRunScreen implements GameView<Action, View> {
    @Override
    public Class<IceRun> game() {
        return IceRun.class;
    }

    @Override
    public Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.of(look, "hint.steer", KeyControl.LEFT, KeyControl.RIGHT),
                Hint.mouse(look, "hint.steer", "mouse.move"));
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        long percent = Texts.percent(Handicap.of(modifier.type(), modifier.intensity()));
        return look.text("effect." + Keys.of(modifier.type()), percent);
    }

    @Override
    public Board<View> open(BoardContext<Action> context, View first) {
        return new RingBoard(context, first);
    }
}
