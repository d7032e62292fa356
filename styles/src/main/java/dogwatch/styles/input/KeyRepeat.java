package dogwatch.styles.input;

import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Tells a held key's repeats from new presses, so that leaning on a key cannot confirm a vent or rattle a door. */
public final class KeyRepeat {
    private final ObservableValue<Boolean> windowFocus;
    private @Nullable KeyCode held;
    private boolean repeating;

    public KeyRepeat(Node owner) {
        EventHandler<KeyEvent> watcher = this::note;
        // A key that is let go while another window has the focus is never heard of.
        windowFocus = owner.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::focusedProperty);
        windowFocus.addListener((property, was, focused) -> held = null);
        owner.sceneProperty().addListener((property, before, after) -> {
            held = null;
            repeating = false;
            if (before != null) {
                before.removeEventFilter(KeyEvent.ANY, watcher);
            }
            if (after != null) {
                after.addEventFilter(KeyEvent.ANY, watcher);
            }
        });
    }

    public boolean repeating() {
        return repeating;
    }

    private void note(KeyEvent event) {
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            repeating = event.getCode() == held;
            held = event.getCode();
        } else if (event.getEventType().equals(KeyEvent.KEY_RELEASED) && event.getCode() == held) {
            repeating = false;
            held = null;
        }
    }
}
