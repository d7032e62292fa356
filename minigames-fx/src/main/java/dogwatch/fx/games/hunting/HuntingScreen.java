package dogwatch.fx.games.hunting;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.hunting.Hunting;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import javafx.geometry.Dimension2D;

/** Hunting as a chase across the quarry's own country, seen from the side. */
public final class HuntingScreen implements GameView<HuntingAction, HuntingView> {
    @Override
    public Class<Hunting> game() {
        return Hunting.class;
    }

    @Override
    public Dimension2D size() {
        return WIDEST;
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
    public boolean heedsModifiers() {
        return false;
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        return look.text("effect.none");
    }

    @Override
    public Board<HuntingView> open(BoardContext<HuntingAction> context, HuntingView first) {
        return new HuntingBoard(context, first);
    }
}
