package dogwatch.app.ui.window;

import java.util.function.Function;
import javafx.event.EventDispatcher;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/**
 * Picks the window that owns a native dialog. Under GTK, JavaFX locks the owner's size while the dialog is open, which
 * makes the window manager un-maximise it. So an invisible window stands in for a maximised or full-screen one.
 */
final class DialogOwner {
    private static final boolean GTK = System.getProperty("os.name", "").startsWith("Linux");

    private DialogOwner() {}

    /** Runs a blocking dialog over the window, which takes no input meanwhile. */
    static <T> T over(Window window, Function<Window, T> dialog) {
        if (!(GTK && window instanceof Stage stage && (stage.isMaximized() || stage.isFullScreen()))) {
            return dialog.apply(window);
        }
        Stage standIn = standInFor(window);
        EventDispatcher usual = window.getEventDispatcher();
        window.setEventDispatcher((event, tail) ->
                event instanceof InputEvent || event.getEventType().equals(WindowEvent.WINDOW_CLOSE_REQUEST)
                        ? null
                        : usual.dispatchEvent(event, tail));
        try {
            standIn.show();
            return dialog.apply(standIn);
        } finally {
            standIn.hide();
            window.setEventDispatcher(usual);
            window.requestFocus();
        }
    }

    /**
     * Creates the stand-in. It has no owner, because JavaFX would lock that window too, so it is set always on top to
     * keep the dialog in view.
     */
    private static Stage standInFor(Window window) {
        Stage standIn = new Stage(StageStyle.TRANSPARENT);
        standIn.setScene(new Scene(new Group(), 1, 1, null));
        standIn.setX(window.getX() + window.getWidth() / 2);
        standIn.setY(window.getY() + window.getHeight() / 2);
        standIn.setAlwaysOnTop(true);
        return standIn;
    }
}
