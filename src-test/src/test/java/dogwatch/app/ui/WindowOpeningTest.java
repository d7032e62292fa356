package dogwatch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FrameWaiter;
import dogwatch.app.ui.window.FxThread;
import dogwatch.styles.Palette;
import dogwatch.styles.Preferences;
import dogwatch.styles.art.Sprites;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class WindowOpeningTest {
    private static final Dimension2D ROOM = new Dimension2D(400, 300);

    @BeforeAll
    static void startToolkit() throws Exception {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @Test
    void theContentComesWholeWithTheFocusWhereItWasPut() throws Exception {
        CompletableFuture<Void> seen = new CompletableFuture<>();
        CompletableFuture<Boolean> heldAtFirst = new CompletableFuture<>();
        Button resume = FxThread.call(() -> new Button("Continue"));
        Stage stage = FxThread.call(() -> new Stage(StageStyle.UNDECORATED));
        VBox content = FxThread.call(() -> new VBox(new Button("Start watch"), resume));

        FxThread.run(() -> {
            stage.setScene(new Scene(new StackPane(content)));
            resume.requestFocus();
            WindowOpening entrance =
                    new WindowOpening(stage, content, new Sprites(Palette.of(Preferences.DEFAULT.colours())));
            stage.setMaximized(true);
            entrance.begin(ROOM, Duration.ofMinutes(1));
            FrameWaiter.onceDrawn(stage.getScene(), () -> true, () -> {
                heldAtFirst.complete(!content.isManaged());
                stage.setMaximized(false);
                stage.setWidth(ROOM.getWidth());
                stage.setHeight(ROOM.getHeight());
            });
            entrance.onceSeen(() -> seen.complete(null));
        });
        seen.get(1, TimeUnit.MINUTES);

        try {
            assertThat(heldAtFirst).isCompletedWithValue(true);
            assertThat(FxThread.call(stage.getScene()::getFocusOwner)).isSameAs(resume);
            assertThat(FxThread.call(content::getOpacity)).isOne();
            assertThat(FxThread.call(content::isManaged)).isTrue();
            assertThat(FxThread.call(stage::getOpacity)).isOne();
        } finally {
            FxThread.run(stage::hide);
        }
    }
}
