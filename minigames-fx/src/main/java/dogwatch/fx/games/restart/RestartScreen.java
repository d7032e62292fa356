package dogwatch.fx.games.restart;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.crew.CrewScreen;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.restart.RestartGame;
import dogwatch.sim.games.restart.RestartOptions;
import dogwatch.sim.games.restart.RestartView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import java.util.Optional;

/** The screen for Cold Restart, which shows one seat's panel and its instruction. */
public final class RestartScreen extends CrewScreen<RestartView> {
    @Override
    public Class<RestartGame> game() {
        return RestartGame.class;
    }

    @Override
    public Optional<Demo<CrewAction, RestartView>> demo() {
        return Optional.of(new RestartDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        RestartOptions.Handicaps full = new RestartGame().options(1).handicaps();
        double intensity = modifier.intensity();
        return switch (modifier.type()) {
            case JAMMING -> look.text("effect.jamming", Texts.decimal(full.hiddenSeconds() * intensity));
            case LOW_POWER -> look.text("effect.low_power", Texts.decimal(full.extraRestSeconds() * intensity));
            case DAMAGE -> look.text("effect.damage", full.crackedLabelsAt(intensity));
            case STRESS -> look.text("effect.stress", Texts.percent(full.timeCut() * intensity));
            case GLITCH -> look.text("effect.glitch", Texts.percent(full.swapChance() * intensity));
        };
    }
}
