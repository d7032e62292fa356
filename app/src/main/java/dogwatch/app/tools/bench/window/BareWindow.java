package dogwatch.app.tools.bench.window;

import dogwatch.app.ui.window.FrameWaiter;
import dogwatch.styles.widgets.ScaledRoot;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** The baseline for a launch: a maximised JavaFX window with one label. It says when it has been drawn, and ends. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] args) {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new StackPane(new Label("JavaFX")), ScaledRoot.WIDTH, ScaledRoot.HEIGHT));
            stage.setMaximized(true);
            stage.show();
            FrameWaiter.onceDrawn(stage.getScene(), () -> true, () -> {
                System.out.println("drawn");
                Runtime.getRuntime().halt(0);
            });
        });
    }
}
