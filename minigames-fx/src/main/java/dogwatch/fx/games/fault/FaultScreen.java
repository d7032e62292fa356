package dogwatch.fx.games.fault;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.crew.CrewScreen;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.fault.FaultGame;
import dogwatch.sim.games.fault.FaultOptions;
import dogwatch.sim.games.fault.FaultView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import java.util.Optional;

/** The screen for Fault Isolation, which shows the device or the manual. */
public final class FaultScreen extends CrewScreen<FaultView> {
    @Override
    public Class<FaultGame> game() {
        return FaultGame.class;
    }

    @Override
    public Optional<Demo<CrewAction, FaultView>> demo() {
        return Optional.of(new FaultDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        FaultOptions.Handicaps full = new FaultGame().options(1).handicaps();
        double intensity = modifier.intensity();
        return switch (modifier.type()) {
            case JAMMING -> look.text("effect.jamming", Texts.decimal(full.hiddenSeconds() * intensity));
            case LOW_POWER -> look.text("effect.low_power", Texts.decimal(full.loadSeconds() * intensity));
            case DAMAGE -> look.text("effect.damage", Texts.decimal(full.lockSeconds() * intensity));
            case STRESS -> look.text("effect.stress", full.longerPagesAt(intensity));
            case GLITCH -> look.text("effect.glitch", full.lampChangesAt(intensity));
        };
    }
}
