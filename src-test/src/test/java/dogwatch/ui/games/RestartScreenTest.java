package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.restart.RestartGame;
import dogwatch.sim.games.restart.RestartView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.CrewPlayer;
import dogwatch.ui.PanelPlayer;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RestartScreenTest extends ConsoleTest {
    private static final String TYPE = "cold_restart";
    private static final long AS_THE_CALLER = 1;
    private static final long COUNTED_IN = 6;

    /** The moves are chosen by a bot that sees only the player's view. */
    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, false", "false, true"})
    void eachPartIsWonWithTheAiPartner(boolean caller, boolean byMouse) {
        practise(TYPE, 1, caller ? AS_THE_CALLER : COUNTED_IN);
        CrewPlayer player = new CrewPlayer(panel("controls"), panel("talk"), byMouse);
        Bot<RestartView, CrewAction> mind = new RestartGame().bot(Skill.EXPERT, new Rng(1));
        List<CrewAction> moves = new ArrayList<>();
        while (!match().over()) {
            stepUntil(() -> match().over() || !moves.isEmpty() || moves.addAll(mind.decide(seen())));
            assertEverythingFits();
            moves.forEach(move -> player.make(move, seen()));
            moves.clear();
        }

        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(seen().starter().key() != null).isEqualTo(caller);
        stepUntil(OverlayPhase.RESULT);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void thePanelAndTheListsFit(int level) {
        practise(TYPE, level, level, Modifier.drill(ModifierType.DAMAGE, 0.3));
        step(Ticks.of(3));
        assertEverythingFits();
        tap(KeyControl.PICKS.get(2));
        assertEverythingFits();
    }

    private void assertEverythingFits() {
        Node board = node("board");
        assertThat(FxThread.call(() -> PanelPlayer.overflowing(board))).isEmpty();
    }

    private PanelPlayer panel(String id) {
        return new PanelPlayer(hands, this::tap, (ControlPanelPane) node(id));
    }

    private RestartView seen() {
        return view(RestartView.class);
    }
}
