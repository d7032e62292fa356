package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Outcome;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs headless, and again in a real window as {@link RealWindowFocusTest}. */
class FocusTest extends BeaconConsoleTest {
    @Test
    void focusLostWithAKeyHeldStopsTheClockAndNothingSticks() {
        playLamp();
        hands.press(key(KeyControl.ACTION));
        step(20);
        loseFocus();
        assertPausedAtTwenty();
        regainFocus();
        assertCountsInWithNothingHeld();
    }

    @Test
    void focusLostWithADragHeldStopsTheClockAndNothingSticks() {
        playLamp();
        hands.moveTo(onBoard(300, 300));
        hands.mouseDown();
        hands.moveTo(onBoard(400, 300));
        step(20);
        loseFocus();
        assertPausedAtTwenty();
        regainFocus();
        assertCountsInWithNothingHeld();
    }

    @Test
    void minimisingPausesAndRestoringCountsIn() {
        playLamp();
        hands.press(key(KeyControl.ACTION));
        step(20);
        FxThread.run(() -> stage.setIconified(true));
        Desk.awaitMinimised(stage);
        assertPausedAtTwenty();
        hands.liftAll();
        FxThread.run(() -> stage.setIconified(false));
        regainFocus();
        assertCountsInWithNothingHeld();
    }

    private void assertPausedAtTwenty() {
        step(300);
        assertThat(phase()).contains(OverlayPhase.AWAY);
        assertThat(match().tick()).isEqualTo(20);
        assertThat(lamp()).isEqualTo(new BeaconGame.View(false, 20));
        assertThat(node("board").isVisible()).isFalse();
    }

    private void assertCountsInWithNothingHeld() {
        FxThread.await("the count-in", () -> get(Overlay.class).phase().orElseThrow() == OverlayPhase.COUNTING_IN);
        step(1);
        for (String beat : List.of("3", "2", "1")) {
            assertThat(words("count-in")).isEqualTo(beat);
            assertThat(match().tick()).isEqualTo(20);
            step(24);
        }
        assertThat(phase()).contains(OverlayPhase.PLAYING);
        step(30);
        assertThat(lamp()).isEqualTo(new BeaconGame.View(false, 20));
        winLamp();
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }
}
