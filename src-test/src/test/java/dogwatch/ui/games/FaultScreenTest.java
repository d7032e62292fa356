package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.games.fault.FaultGame;
import dogwatch.sim.games.fault.FaultView;
import dogwatch.sim.games.fault.ModuleKind;
import dogwatch.styles.input.KeyControl;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultScreenTest extends CrewScreenTest {
    private static final String TYPE = "fault_isolation";
    private static final long AT_THE_DEVICE = 1;
    private static final long WITH_THE_MANUAL = 3;

    /** Difficulty 4 has every kind of module. The moves are chosen by a bot that sees only the player's view. */
    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, false", "false, true"})
    void eachPartIsWonWithTheAiPartner(boolean atTheDevice, boolean byMouse) {
        practise(TYPE, 4, atTheDevice ? AT_THE_DEVICE : WITH_THE_MANUAL);
        assertThat(seen().device() != null).isEqualTo(atTheDevice);
        winAsAnExpert(new FaultGame(), FaultView.class, byMouse);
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

    private FaultView seen() {
        return view(FaultView.class);
    }
}
