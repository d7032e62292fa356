package dogwatch.app.shell;

import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Keys that are handled for the whole window, before any screen sees them. */
final class WindowKeys {
    /** Held down, these would run on from one screen into the next. */
    private static final List<KeyControl> NEVER_REPEATED =
            List.of(KeyControl.CONFIRM, KeyControl.BACK, KeyControl.PAUSE, KeyControl.BY_HAND, KeyControl.FULL_SCREEN);

    private WindowKeys() {}

    static void install(Stage stage, KeyBindings bindings) {
        Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
        stage.focusedProperty().addListener((property, was, focused) -> down.clear());
        stage.addEventFilter(KeyEvent.KEY_RELEASED, event -> down.remove(event.getCode()));
        stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean repeat = !down.add(event.getCode());
            if (repeat && NEVER_REPEATED.stream().anyMatch(control -> bindings.is(event, control))) {
                event.consume();
            } else if (bindings.is(event, KeyControl.FULL_SCREEN)) {
                stage.setFullScreen(!stage.isFullScreen());
                event.consume();
            }
        });
    }
}
