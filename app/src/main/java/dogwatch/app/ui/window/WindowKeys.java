package dogwatch.app.ui.window;

import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.MenuKeys;
import dogwatch.styles.widgets.ZoomPane;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Handles the keys that apply to the whole window, before any screen sees them. */
public final class WindowKeys {
    /** The controls that do not auto-repeat, because a held key would carry over into the next screen. */
    private static final List<KeyControl> NEVER_REPEATED = List.of(
            KeyControl.CONFIRM,
            KeyControl.PLAY,
            KeyControl.BACK,
            KeyControl.PAUSE,
            KeyControl.BY_HAND,
            KeyControl.FULL_SCREEN,
            KeyControl.MANUAL);

    private final Stage stage;
    private final KeyBindings bindings;
    private final Predicate<Input> doublePress;
    private final Set<Input> down = new HashSet<>();
    private final Runnable openManual;

    private @Nullable Consumer<Input> catcher;
    private @Nullable Consumer<List<KeyControl>> reader;

    private WindowKeys(Stage stage, KeyBindings bindings, Predicate<Input> doublePress, Runnable openManual) {
        this.openManual = openManual;
        this.doublePress = doublePress;
        this.stage = stage;
        this.bindings = bindings;
    }

    /** Installs the key handling. The predicate is called for every new press, and returns whether to drop it. */
    public static WindowKeys install(
            Stage stage, KeyBindings bindings, Predicate<Input> doublePress, Runnable openManual) {
        WindowKeys keys = new WindowKeys(stage, bindings, doublePress, openManual);
        stage.addEventFilter(KeyEvent.ANY, keys::keepFromTheScreen);
        stage.focusedProperty().addListener((property, was, focused) -> keys.down.clear());
        stage.addEventFilter(KeyEvent.KEY_RELEASED, event -> Input.of(event).ifPresent(keys.down::remove));
        stage.addEventFilter(
                KeyEvent.KEY_PRESSED, event -> Input.of(event).ifPresent(input -> keys.onPress(event, input)));
        MenuKeys.install(stage, bindings);
        return keys;
    }

    /** Sends every new key press to the catcher only. Null restores normal key handling. */
    void divertTo(@Nullable Consumer<Input> next) {
        catcher = next;
    }

    /** Gives the controls of every press to the reader only, wherever the focus is. Null restores normal key handling. */
    void readWith(@Nullable Consumer<List<KeyControl>> next) {
        reader = next;
    }

    /** Releases still pass, so that a key that was down when the reader opened does not stay held. */
    private void keepFromTheScreen(KeyEvent event) {
        if (reader != null && !event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            event.consume();
        }
    }

    private void onPress(KeyEvent event, Input input) {
        boolean repeat = !down.add(input);
        List<KeyControl> controls = reader == null ? bindings.controls(event) : bindings.controls(input);
        bindings.pressed(input);
        if (!repeat && doublePress.test(input)) {
            event.consume();
        } else if (catcher != null) {
            event.consume();
            if (!repeat) {
                catcher.accept(input);
            }
        } else if (repeat
                && controls.stream().anyMatch(NEVER_REPEATED::contains)
                && controls.stream().noneMatch(KeyControl::repeats)) {
            event.consume();
        } else if (controls.contains(KeyControl.FULL_SCREEN)) {
            stage.setFullScreen(!stage.isFullScreen());
            event.consume();
        } else if (reader != null) {
            event.consume();
            reader.accept(controls);
        } else if (controls.contains(KeyControl.MANUAL)) {
            event.consume();
            openManual.run();
        } else {
            controls.stream()
                    .filter(KeyControl.LOOKS::contains)
                    .forEach(way -> ZoomPane.look(stage.getScene().getRoot(), way));
            controls.stream()
                    .filter(KeyControl.ARROWS::contains)
                    .forEach(arrow -> ZoomPane.followArrow(stage.getScene(), arrow));
        }
    }
}
