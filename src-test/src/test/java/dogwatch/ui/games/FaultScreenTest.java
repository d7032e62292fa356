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
import dogwatch.sim.games.fault.FaultGame;
import dogwatch.sim.games.fault.FaultView;
import dogwatch.sim.games.fault.ModuleKind;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.CrewPlayer;
import dogwatch.ui.PanelPlayer;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultScreenTest extends ConsoleTest {
    private static final String TYPE = "fault_isolation";
    private static final long AT_THE_DEVICE = 1;
    private static final long WITH_THE_MANUAL = 3;

    /** Difficulty 4 has every kind of module. The moves are chosen by a bot that sees only the player's view. */
    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, false", "false, true"})
    void eachPartIsWonWithTheAiPartner(boolean atTheDevice, boolean byMouse) {
        practise(TYPE, 4, atTheDevice ? AT_THE_DEVICE : WITH_THE_MANUAL);
        assertThat(seen().device() != null).isEqualTo(atTheDevice);
        CrewPlayer player = new CrewPlayer(panel("controls"), panel("talk"), byMouse);
        Bot<FaultView, CrewAction> mind = new FaultGame().bot(Skill.EXPERT, new Rng(1));
        List<CrewAction> moves = new ArrayList<>();
        while (!match().over()) {
            stepUntil(() -> match().over() || !moves.isEmpty() || moves.addAll(mind.decide(seen())));
            assertEverythingFits();
            moves.forEach(move -> player.make(move, seen()));
            moves.clear();
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        stepUntil(OverlayPhase.RESULT);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theDeviceFits(int level) {
        practise(TYPE, level, AT_THE_DEVICE, Modifier.drill(ModifierType.JAMMING, 0.1));
        assertEverythingFits();
        stepUntil(() -> seen().device().liveModule().marks().get(0) >= 0);
        step(1);
        assertEverythingFits();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void everyPageFitsInLargeTypeAtItsLongest(int level) {
        practise(TYPE, level, WITH_THE_MANUAL + level, Modifier.drill(ModifierType.STRESS, 1));
        stepUntil(() -> seen().notes().described());
        for (ModuleKind page : ModuleKind.values()) {
            step(1);
            assertThat(seen().manual().page()).isEqualTo(page);
            assertEverythingFits();
            Node manual = node("control-manual");
            assertThat(FxThread.call(() -> manual.lookupAll("Text").stream()
                            .map(text -> ((Text) text).getFont().getSize())
                            .toList()))
                    .isNotEmpty()
                    .allSatisfy(size -> assertThat(size).isGreaterThanOrEqualTo(17));
            tap(KeyControl.MORE);
        }
    }

    private void assertEverythingFits() {
        Node board = node("board");
        assertThat(FxThread.call(() -> PanelPlayer.overflowing(board))).isEmpty();
    }

    private PanelPlayer panel(String id) {
        return new PanelPlayer(hands, this::tap, (ControlPanelPane) node(id));
    }

    private FaultView seen() {
        return view(FaultView.class);
    }
}
