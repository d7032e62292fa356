package dogwatch.fx.games.gas;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.gas.GasAction;
import dogwatch.sim.games.gas.GasGame;
import dogwatch.sim.games.gas.GasOptions;
import dogwatch.sim.games.gas.GasView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for Gas Mix: a rack of bottles, piped through holding tanks to the cabin. */
public final class GasScreen implements GameView<GasAction, GasView> {
    @Override
    public Class<GasGame> game() {
        return GasGame.class;
    }

    @Override
    public Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.mouse(look, "hint.open", "mouse.click"),
                Hint.of(look, "hint.select", KeyControl.ARROWS),
                Hint.of(look, "hint.open_selected", KeyControl.ACTION),
                Hint.of(look, "hint.flush", KeyControl.UNDO));
    }

    @Override
    public Optional<Demo<GasAction, GasView>> demo() {
        return Optional.of(new GasDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        GasOptions.Handicaps full = new GasGame().options(1).handicaps();
        double intensity = modifier.intensity();
        return switch (modifier.type()) {
            case JAMMING -> look.text("effect.jamming", full.jammedAt(intensity));
            case LOW_POWER -> look.text("effect.low_power", Texts.percent(full.slowerFlow() * intensity));
            case DAMAGE -> look.text("effect.damage", Texts.decimal(full.leakSecondsAt(intensity)));
            case STRESS -> look.text("effect.stress", full.extraMeasuresAt(intensity));
            case GLITCH ->
                look.text(
                        "effect.glitch",
                        Texts.decimal(full.outageSeconds() * intensity),
                        Math.round(full.cycleSeconds()));
        };
    }

    @Override
    public Board<GasView> open(BoardContext<GasAction> context, GasView first) {
        return new GasBoard(context, first);
    }
}
