package dogwatch.fx.games.signal;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.TwoAxisControl;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.signal.SignalAction;
import dogwatch.sim.games.signal.SignalGame;
import dogwatch.sim.games.signal.SignalOptions;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for Signal Tuning: a receiver with a spectrum, a scope, a meter, two dials and a message. */
public final class SignalScreen implements GameView<SignalAction, SignalView> {
    @Override
    public Class<SignalGame> game() {
        return SignalGame.class;
    }

    @Override
    public Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        return TwoAxisControl.hints(look);
    }

    @Override
    public Optional<Demo<SignalAction, SignalView>> demo() {
        return Optional.of(new SignalDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        SignalOptions.Handicaps full = new SignalGame().options(Difficulty.MIN).handicaps();
        double intensity = modifier.intensity();
        long figure = switch (modifier.type()) {
            case JAMMING -> (long) Math.ceil(full.falseCarriers() * intensity);
            case LOW_POWER -> Ticks.toMillis(Ticks.of(full.meterLagSeconds() * intensity));
            case DAMAGE -> Ticks.toMillis(Ticks.of(full.dialLagSeconds() * intensity));
            case STRESS -> Texts.percent(full.extraDrift() * intensity);
            case GLITCH -> Math.round(full.noiseDegrees() * intensity);
        };
        return look.text("effect." + Keys.of(modifier.type()), figure);
    }

    @Override
    public Board<SignalView> open(BoardContext<SignalAction> context, SignalView first) {
        return new SignalBoard(context, first);
    }
}
