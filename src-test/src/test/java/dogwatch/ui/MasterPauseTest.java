package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The game master's pause on a solo ship. {@link SharedShipGameTest} has it on a shared one. */
@Slow
class MasterPauseTest extends BeaconConsoleTest {
    private void pauseAsMaster() {
        for (KeyControl control : List.of(KeyControl.GAME_MASTER, KeyControl.PAUSE, KeyControl.BACK)) {
            tap(control);
            settle();
        }
    }

    private void setPaused(boolean paused) {
        get(ShipHost.class).send(new GameMasterCommand.SetPaused(paused)).join();
        settle();
    }

    @Test
    void itStopsARunningGameWhichCountsInWhenTheShipGoesOn() {
        playLamp();
        hands.press(key(KeyControl.ACTION));
        step(20);
        setPaused(true);
        hands.release(key(KeyControl.ACTION));
        tap(KeyControl.PAUSE);
        step(200);
        assertThat(match().tick()).isEqualTo(20);
        assertThat(node("board").isVisible()).isFalse();

        tap(KeyControl.BACK);
        click("keep-playing");
        step(200);
        assertThat(words("overlay")).contains("The game master has paused the ship");
        assertThat(match().tick()).isEqualTo(20);

        setPaused(false);
        stepUntil(OverlayPhase.PLAYING);
        step(5);
        assertThat(match().tick()).isEqualTo(25);
        assertThat(lamp()).isEqualTo(new BeaconGame.View(false, 20));
    }

    @Test
    void aKeyMeantForTheGameDoesNotEndItButTheButtonCanBeReachedByKeyboard() {
        playLamp();
        setPaused(true);
        hands.tap(key(KeyControl.ACTION), key(KeyControl.CONFIRM));
        settle();
        assertThat(phase()).contains(OverlayPhase.SHIP_PAUSED);

        for (int presses = 0; presses < 3 && !FxThread.call(node("run-ship")::isFocused); presses++) {
            tap(KeyControl.NEXT);
        }
        tap(KeyControl.CONFIRM);
        settle();
        assertThat(phase()).contains(OverlayPhase.COUNTING_IN);
    }

    @Test
    void aGameThatThePlayerPausedStaysPausedAfterIt() {
        playLamp();
        tap(KeyControl.PAUSE);
        setPaused(true);
        setPaused(false);
        step(200);
        assertThat(phase()).contains(OverlayPhase.PAUSED);
    }

    @Test
    void aGameBegunDuringItWaitsAndCanBeLeftForFreeOrStartedWithTheShip() {
        startWatch();
        pauseAsMaster();
        click("play-lamp");
        tap(KeyControl.CONFIRM);
        step(200);
        assertThat(match().tick()).isZero();
        tap(KeyControl.BACK);
        assertThat(lampTask()).isEqualTo(TaskStatus.PENDING);

        click("play-lamp");
        click("begin");
        click("run-ship");
        stepUntil(OverlayPhase.PLAYING);
        assertThat(ship().moderation().paused()).isFalse();
    }

    @Test
    void itOutlastsSettingsLeavingAndQuitting() {
        startWatch();
        pauseAsMaster();
        tap(KeyControl.BACK);
        click("open-settings");
        click("setting-palette-high_contrast");
        tap(KeyControl.BACK);
        assertStillPaused();

        tap(KeyControl.BACK);
        click("leave-watch");
        click("continue");
        assertStillPaused();

        restart();
        click("continue");
        assertStillPaused();
    }

    @Test
    void aGameThatComesBackWithContinueDoesNotRunDuringIt() {
        playLamp();
        step(70);
        tap(KeyControl.PAUSE);
        setPaused(true);
        restart();
        click("continue");
        click("resume");
        step(200);
        assertThat(match().tick()).isEqualTo(70);
    }

    private void assertStillPaused() {
        step(60);
        assertThat(words("announcement")).contains("paused");
        assertThat(ship().now()).isZero();
    }
}
