package dogwatch.stations.lifesupport;

import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Tells a held key's repeats from new presses, so that leaning on a key cannot confirm a vent or rattle a door. */
final class KeyRepeat {
    private @Nullable KeyCode held;
    private boolean repeating;

    KeyRepeat(Node owner) {
        EventHandler<KeyEvent> watcher = this::note;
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

    boolean repeating() {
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
