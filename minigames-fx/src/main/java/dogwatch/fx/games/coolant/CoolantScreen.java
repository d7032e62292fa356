package dogwatch.fx.games.coolant;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.TwoAxisControl;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.coolant.CoolantAction;
import dogwatch.sim.games.coolant.CoolantGame;
import dogwatch.sim.games.coolant.CoolantOptions;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for Coolant Balancing: the path of heat from the core to the radiator, and a lever for each valve. */
public final class CoolantScreen implements GameView<CoolantAction, CoolantView> {
    @Override
    public Class<CoolantGame> game() {
        return CoolantGame.class;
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
    public Optional<Demo<CoolantAction, CoolantView>> demo() {
        return Optional.of(new CoolantDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        CoolantOptions.Handicaps full =
                new CoolantGame().options(Difficulty.MIN).handicaps();
        double intensity = modifier.intensity();
        Object figure = switch (modifier.type()) {
            case JAMMING -> Texts.percent(full.warningCut() * intensity);
            case LOW_POWER -> Texts.percent(full.pumpCut() * intensity);
            case DAMAGE -> Ticks.toMillis(Ticks.of(full.valveLagSeconds() * intensity));
            case STRESS -> Texts.percent(full.extraSurge() * intensity);
            case GLITCH -> Texts.decimal(full.jitterDegrees() * intensity);
        };
        return look.text("effect." + Keys.of(modifier.type()), figure);
    }

    @Override
    public Board<CoolantView> open(BoardContext<CoolantAction> context, CoolantView first) {
        return new CoolantBoard(context, first);
    }
}
