package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.restart.RestartGame;
import dogwatch.sim.games.restart.RestartView;
import dogwatch.styles.input.KeyControl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RestartScreenTest extends CrewScreenTest {
    private static final String TYPE = "cold_restart";
    private static final long AS_THE_CALLER = 1;
    private static final long COUNTED_IN = 6;

    /** The moves are chosen by a bot that sees only the player's view. */
    @ParameterizedTest
    @CsvSource({"true, false", "true, true", "false, false", "false, true"})
    void eachPartIsWonWithTheAiPartner(boolean caller, boolean byMouse) {
        practise(TYPE, 1, caller ? AS_THE_CALLER : COUNTED_IN);
        winAsAnExpert(new RestartGame(), RestartView.class, byMouse);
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

    private RestartView seen() {
        return view(RestartView.class);
    }
}
