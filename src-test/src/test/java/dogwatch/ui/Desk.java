package dogwatch.ui;

import com.sun.javafx.stage.WindowHelper;
import dogwatch.app.ui.window.FxThread;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** What the desktop does to a window. With a display these are real; headless, the window is only told that they happened. */
final class Desk {
    private static final boolean HEADLESS = Boolean.getBoolean("testfx.headless");
    private static final int OTHER_WINDOW_SIDE = 200;
    private static final int OTHER_WINDOW_LEFT = 1500;

    private Desk() {}

    static void takeFocusFrom(Stage stage) {
        FxThread.run(() -> {
            if (HEADLESS) {
                WindowHelper.setFocused(stage, false);
                return;
            }
            Stage other = new Stage();
            other.setScene(new Scene(new Pane(), OTHER_WINDOW_SIDE, OTHER_WINDOW_SIDE));
            other.setX(OTHER_WINDOW_LEFT);
            other.show();
            other.requestFocus();
        });
        FxThread.await("the focus to go", () -> !stage.isFocused());
    }

    /** A real window manager takes the focus as it minimises, which shows that it has acted. */
    static void awaitMinimised(Stage stage) {
        FxThread.await("the window to be minimised", () -> stage.isIconified() && (HEADLESS || !stage.isFocused()));
    }

    static void giveFocusTo(Stage stage) {
        FxThread.run(() -> {
            List.copyOf(Window.getWindows()).stream()
                    .filter(window -> window != stage)
                    .forEach(Window::hide);
            stage.requestFocus();
            if (HEADLESS) {
                WindowHelper.setFocused(stage, true);
            }
        });
        FxThread.await("the focus to return", stage::isFocused);
    }
}
