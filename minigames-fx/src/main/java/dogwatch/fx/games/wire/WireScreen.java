package dogwatch.fx.games.wire;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireGame;
import dogwatch.sim.games.wire.WireOptions;
import dogwatch.sim.games.wire.WireView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for Wire Reroute: a junction box with its lid off. */
public final class WireScreen implements GameView<WireAction, WireView> {
    private static final Dimension2D SIZE = new Dimension2D(800, 680);

    @Override
    public Class<WireGame> game() {
        return WireGame.class;
    }

    @Override
    public Dimension2D size() {
        return SIZE;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.mouse(look, "hint.lay", "mouse.drag"),
                Hint.of(look, "hint.move", KeyControl.ARROWS),
                Hint.of(look, "hint.plug", KeyControl.ACTION),
                Hint.of(look, "hint.next", KeyControl.NEXT),
                Hint.of(look, "hint.undo", KeyControl.UNDO));
    }

    @Override
    public Optional<Demo<WireAction, WireView>> demo() {
        return Optional.of(new WireDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        WireOptions.Handicaps full = new WireGame().options(1).handicaps();
        double intensity = modifier.intensity();
        return switch (modifier.type()) {
            case JAMMING -> look.text("effect.jamming", (int) Math.ceil(full.decoys() * intensity));
            case LOW_POWER -> look.text("effect.low_power", Texts.percent(full.dimming() * intensity));
            case DAMAGE -> look.text("effect.damage", (int) Math.ceil(full.burntCells() * intensity));
            case STRESS ->
                look.text("effect.stress", Texts.decimal(full.looseSeconds() - full.looseSecondsLost() * intensity));
            case GLITCH -> look.text("effect.glitch", Texts.decimal(full.scrambleEverySeconds()));
        };
    }

    @Override
    public Board<WireView> open(BoardContext<WireAction> context, WireView first) {
        return new WireBoard(context, first);
    }
}
