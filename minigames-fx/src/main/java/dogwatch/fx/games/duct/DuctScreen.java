package dogwatch.fx.games.duct;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.crew.CrewScreen;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.duct.DuctGame;
import dogwatch.sim.games.duct.DuctOptions;
import dogwatch.sim.games.duct.DuctView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;

/** The screen for Duct Crawl, which shows the dark ducts or their map. */
public final class DuctScreen extends CrewScreen<DuctView> {
    @Override
    public Class<DuctGame> game() {
        return DuctGame.class;
    }

    @Override
    public Optional<Demo<CrewAction, DuctView>> demo() {
        return Optional.of(new DuctDemo());
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.mouse(look, "duct.hint.mouse", "mouse.click"),
                Hint.of(look, "duct.hint.arrows", KeyControl.ARROWS),
                Hint.of(look, "duct.hint.next", KeyControl.NEXT),
                Hint.of(look, "duct.hint.use", KeyControl.ACTION),
                Hint.of(look, "talk.hint", KeyControl.PICKS));
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        DuctOptions.Handicaps full = new DuctGame().options(1).handicaps();
        double intensity = modifier.intensity();
        return switch (modifier.type()) {
            case JAMMING -> look.text("effect.jamming", Math.round(100 * full.deadSensors() * intensity));
            case LOW_POWER -> look.text("effect.low_power", Texts.decimal(full.shutterSeconds() * intensity));
            case DAMAGE -> look.text("effect.damage", Texts.decimal(full.extraMendSeconds() * intensity));
            case STRESS -> look.text("effect.stress", Texts.decimal(full.extraBlowSeconds() * intensity));
            case GLITCH -> look.text("effect.glitch", Math.round(100 * full.unreadableStencils() * intensity));
        };
    }
}
