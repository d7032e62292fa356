package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.styles.motion.RepaintGuard;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class RepaintGuardTest {
    private static final int FRAMES = 6;

    private final List<Boolean> changedInFrame = new CopyOnWriteArrayList<>();

    @Test
    void theFrameAfterANewControlHasAnAreaToPaintAndAStillWindowIsLeftAlone() throws Exception {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        Pane root = FxThread.call(Pane::new);
        Stage stage = FxThread.call(() -> guarded(root));
        try {
            framesAfter(() -> {});
            assertThat(framesAfter(() -> {})).containsOnly(false);
            assertThat(framesAfter(() -> root.getChildren().add(new Label("New"))))
                    .startsWith(true, true)
                    .endsWith(false, false);
        } finally {
            FxThread.run(stage::hide);
        }
    }

    private Stage guarded(Pane root) {
        RepaintGuard guard = new RepaintGuard();
        root.getChildren().add(guard);
        Scene scene = new Scene(root, 200, 200);
        guard.watch(scene);
        AtomicBoolean changed = new AtomicBoolean();
        guard.fillProperty().addListener((property, before, after) -> changed.set(true));
        scene.addPostLayoutPulseListener(() -> changedInFrame.add(changed.getAndSet(false)));
        Stage stage = new Stage();
        stage.setScene(scene);
        stage.show();
        return stage;
    }

    private List<Boolean> framesAfter(Runnable change) {
        FxThread.run(() -> {
            changedInFrame.clear();
            change.run();
        });
        FxThread.await("the frames", () -> {
            Platform.requestNextPulse();
            return changedInFrame.size() >= FRAMES;
        });
        return List.copyOf(changedInFrame);
    }
}
