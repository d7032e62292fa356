package dogwatch.fx.games.seal;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealGame;
import dogwatch.sim.games.seal.SealOptions;
import dogwatch.sim.games.seal.SealView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Dimension2D;

/** The screen for Pressure Seal: the wall of a holed compartment, and a welder to mend it with. */
public final class SealScreen implements GameView<SealAction, SealView> {
    @Override
    public Class<SealGame> game() {
        return SealGame.class;
    }

    @Override
    public Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        boolean clicks = look.preferences().get().clickInsteadOfHold();
        return List.of(
                Hint.mouse(look, "hint.weld", clicks ? "mouse.click" : "mouse.hold"),
                new Hint(
                        new SimpleStringProperty(look.text("hint.its_key")),
                        look.text(clicks ? "hint.press_key" : "hint.hold_key"),
                        KeyControl.SLOTS),
                Hint.of(look, "hint.aim", KeyControl.ARROWS),
                Hint.of(look, "hint.weld_here", KeyControl.ACTION));
    }

    @Override
    public Optional<Demo<SealAction, SealView>> demo() {
        return Optional.of(new SealDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        SealOptions.Handicaps full = new SealGame().options(1).handicaps();
        double intensity = modifier.intensity();
        return switch (modifier.type()) {
            case JAMMING -> look.text("effect.jamming", (int) Math.ceil(full.hollowLeaks() * intensity));
            case LOW_POWER -> look.text("effect.low_power", Texts.percent(full.torchShrink() * intensity));
            case DAMAGE -> look.text("effect.damage", Texts.percent(full.longerHolds() * intensity));
            case STRESS -> look.text("effect.stress", Texts.percent(full.fasterDrain() * intensity));
            case GLITCH -> look.text("effect.glitch", Texts.decimal(full.tearEverySeconds()));
        };
    }

    @Override
    public Board<SealView> open(BoardContext<SealAction> context, SealView first) {
        return new SealBoard(context, first);
    }
}
