package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.store.Database;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A second press that comes before the player can have seen the next screen. */
class DoublePressTest extends BeaconConsoleTest {
    @BeforeEach
    void offerTheWatch() {
        FxThread.run(() -> get(ScreenNavigator.class)
                .offer(ScenarioReader.read(SCENARIO, "test", games().types()).scenario()));
    }

    private void press(KeyControl control) {
        tap(control);
        settle();
    }

    @Test
    void aSecondEnterDoesNotActOnTheNextScreenButALaterOneDoes() {
        pressQuickly(true);
        press(KeyControl.CONFIRM);
        press(KeyControl.CONFIRM);
        assertThat(present("watch")).isTrue();
        assertThat(phase()).isEmpty();

        pressQuickly(false);
        press(KeyControl.CONFIRM);
        pressQuickly(true);
        press(KeyControl.CONFIRM);
        assertThat(phase()).contains(OverlayPhase.BRIEFING);
    }

    @Test
    void aSecondEnterWhileTheNextScreenIsOnItsWayDoesNotAskForItAgain() {
        CompletableFuture<Void> slowDisk = new CompletableFuture<>();
        CompletableFuture<Void> waiting = get(HostThread.class).run(slowDisk::join);
        pressQuickly(true);
        hands.tap(key(KeyControl.CONFIRM), key(KeyControl.CONFIRM));
        slowDisk.complete(null);
        waiting.join();
        settle();
        int watches = get(HostThread.class)
                .ask(() -> get(Database.class)
                        .read(sql -> sql.select("SELECT COUNT(*) FROM watches")
                                .mapTo(int.class)
                                .one()))
                .join();
        assertThat(watches).isOne();
    }

    @Test
    void quickKeysThatMoveTheFocusInBetweenAllCount() {
        pressQuickly(true);
        press(KeyControl.CONFIRM);
        press(KeyControl.ENGINEERING);
        press(KeyControl.CONFIRM);
        assertThat(phase()).contains(OverlayPhase.BRIEFING);
    }

    @Test
    void aDoubleClickDoesNotPressAButtonOfTheNextScreen() {
        click("start-watch");
        tap(KeyControl.BACK);
        click("open-settings");
        pressQuickly(true);
        hands.moveTo(node("back"));
        List<MouseEvent> heardByScreens = new CopyOnWriteArrayList<>();
        FxThread.run(() -> stage.getScene().addEventFilter(MouseEvent.MOUSE_PRESSED, heardByScreens::add));
        hands.click();
        hands.click();
        assertThat(present("settings")).isFalse();
        assertThat(heardByScreens).hasSize(1);
    }
}
