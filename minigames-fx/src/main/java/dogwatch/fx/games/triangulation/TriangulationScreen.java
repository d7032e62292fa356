package dogwatch.fx.games.triangulation;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Demo;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.games.triangulation.TriangulationAction;
import dogwatch.sim.games.triangulation.TriangulationGame;
import dogwatch.sim.games.triangulation.TriangulationOptions;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The screen for Triangulation: a plotting table, with a cloud on its scope and a rack of probes. */
public final class TriangulationScreen implements GameView<TriangulationAction, TriangulationView> {

    @Override
    public Class<TriangulationGame> game() {
        return TriangulationGame.class;
    }

    @Override
    public Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        return List.of(
                Hint.mouse(look, "hint.click", "mouse.click"),
                Hint.of(look, "hint.aim", KeyControl.ARROWS),
                Hint.of(look, "hint.press", KeyControl.ACTION),
                Hint.of(look, "hint.tool", KeyControl.NEXT),
                Hint.of(look, "hint.fine", KeyControl.FINE));
    }

    @Override
    public Optional<Demo<TriangulationAction, TriangulationView>> demo() {
        return Optional.of(new TriangulationDemo());
    }

    @Override
    public String effectOf(Modifier modifier, Look look) {
        TriangulationOptions.Handicaps full =
                new TriangulationGame().options(Difficulty.MIN).handicaps();
        double intensity = modifier.intensity();
        long figure = switch (modifier.type()) {
            case JAMMING -> (long) Math.ceil(full.echoes() * intensity);
            case LOW_POWER -> Texts.percent(full.reachCut() * intensity);
            case DAMAGE -> Texts.percent(full.extraError() * intensity);
            case STRESS -> Texts.percent(full.toleranceCut() * intensity);
            case GLITCH -> Texts.percent(full.scatter() * intensity);
        };
        return look.text("effect." + Keys.of(modifier.type()), figure);
    }

    @Override
    public Board<TriangulationView> open(BoardContext<TriangulationAction> context, TriangulationView first) {
        return new TriangulationBoard(context, first);
    }
}
