package dogwatch.fx.games.evasive;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.evasive.EvasiveAction;
import dogwatch.sim.games.evasive.EvasiveGame;
import dogwatch.sim.games.evasive.EvasiveOptions;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for Evasive Run: the helm's plotting table, with a chart of the debris ahead. */
public final class EvasiveScreen implements GameView<EvasiveAction, EvasiveView> {

    @Override
    public Class<EvasiveGame> game() {
        return EvasiveGame.class;
    }

    @Override
    public Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.mouse(look, "hint.drag", "mouse.drag"),
                Hint.of(look, "hint.set", KeyControl.ARROWS),
                Hint.of(look, "hint.next_burn", KeyControl.NEXT),
                Hint.of(look, "hint.clear_burn", KeyControl.UNDO),
                Hint.of(look, "hint.fly", KeyControl.ACTION));
    }

    @Override
    public Optional<Demo<EvasiveAction, EvasiveView>> demo() {
        return Optional.of(new EvasiveDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        EvasiveOptions.Handicaps full = new EvasiveGame().options(1).handicaps();
        double intensity = modifier.intensity();
        return switch (modifier.type()) {
            case JAMMING -> look.text("effect.jamming", full.patchesAt(intensity));
            case LOW_POWER ->
                look.text(
                        "effect.low_power",
                        Texts.percent(full.shorterAlarm() * intensity),
                        Texts.percent(full.narrowerGate() * intensity));
            case DAMAGE -> look.text("effect.damage", Texts.percent(full.weakerBurns() * intensity));
            case STRESS -> look.text("effect.stress", Texts.percent(full.fasterDrift() * intensity));
            case GLITCH -> look.text("effect.glitch", Texts.percent(full.driftError() * intensity));
        };
    }

    @Override
    public Board<EvasiveView> open(BoardContext<EvasiveAction> context, EvasiveView first) {
        return new EvasiveBoard(context, first);
    }
}
