package dogwatch.styles.input;

import java.util.HashSet;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * Tracks the keys held down in a node's scene. It tells auto-repeats from new presses, so that holding a key cannot
 * confirm a vent or keep toggling a door.
 */
public final class HeldKeys {
    private final KeyBindings bindings;
    private final ObservableValue<Boolean> windowFocus;
    private final Set<Input> held = new HashSet<>();
    private boolean repeating;

    public HeldKeys(Node owner, KeyBindings bindings) {
        this.bindings = bindings;
        EventHandler<KeyEvent> watcher = this::note;
        // No release event arrives for a key that is let go while another window has the focus.
        windowFocus = owner.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::focusedProperty);
        windowFocus.addListener((property, was, focused) -> held.clear());
        owner.sceneProperty().addListener((property, before, after) -> {
            held.clear();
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

    public boolean holding(KeyControl control) {
        return held.stream().anyMatch(input -> bindings.controls(input).contains(control));
    }

    private void note(KeyEvent event) {
        Input.of(event).ifPresent(input -> {
            if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
                repeating = !held.add(input);
            } else if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
                held.remove(input);
                repeating = false;
            }
        });
    }
}
