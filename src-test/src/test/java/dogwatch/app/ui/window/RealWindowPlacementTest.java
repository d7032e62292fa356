package dogwatch.app.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.LocalShipConnection;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.net.Await;
import dogwatch.ui.ConsoleTest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a real window manager does to the size of the windows. */
@Tag("window")
class RealWindowPlacementTest extends ConsoleTest {
    @Test
    void theViewscreenOpensAtItsFullSizeAndCannotShrinkToNothing() {
        beginWatch("{name: 'Quiet'}");
        FxThread.run(() -> get(ViewscreenWindow.class)
                .toggle(
                        get(LocalShipConnection.class),
                        get(ShipHost.class).view().join()));
        Stage viewscreen = get(ViewscreenWindow.class).window().orElseThrow();
        FxThread.await("the viewscreen", viewscreen::isFocused);
        AtomicInteger frames = new AtomicInteger();
        FxThread.run(() -> FrameWaiter.when(() -> frames.incrementAndGet() > 40, () -> {}));
        FxThread.await("the window manager to settle", () -> frames.get() > 40);

        double screenWidth =
                FxThread.call(() -> Screen.getPrimary().getVisualBounds().getWidth());
        assertThat(FxThread.call(viewscreen::getWidth)).isGreaterThan(screenWidth / 2);
        assertThat(viewscreen.getMinWidth()).isGreaterThan(400);
    }

    @Test
    void aFileDialogLeavesTheWindowMaximised() {
        double screenWidth =
                FxThread.call(() -> Screen.getPrimary().getVisualBounds().getWidth());
        resize(800, 600);
        FxThread.run(() -> stage.setMaximized(true));
        FxThread.await("the full width", () -> stage.getScene().getWidth() >= screenWidth);
        List<Boolean> changes = new CopyOnWriteArrayList<>();
        FxThread.run(() -> stage.maximizedProperty().addListener((property, was, is) -> changes.add(is)));

        // Opened by a key, because work that is queued for the FX thread waits behind a dialog that was queued too.
        CompletableFuture<Optional<Path>> answer = new CompletableFuture<>();
        FxThread.run(() -> stage.addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.F9) {
                answer.complete(get(DesktopFilePicker.class).toOpen("Open", new FilePicker.Kind("Scenarios", "json")));
            }
        }));
        hands.tap(KeyCode.F9);
        FxThread.await("the dialog", () -> !stage.isFocused());
        Robot keys = FxThread.call(Robot::new);
        Await.until("the dialog to close", () -> {
            FxThread.run(() -> keys.keyType(KeyCode.ESCAPE));
            return answer.isDone();
        });
        FxThread.await("the focus to return", stage::isFocused);

        assertThat(answer.join()).isEmpty();
        assertThat(changes).isEmpty();
        assertThat(FxThread.call(stage.getScene()::getWidth)).isGreaterThanOrEqualTo(screenWidth);
    }
}
