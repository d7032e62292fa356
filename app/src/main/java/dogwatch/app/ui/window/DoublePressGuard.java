package dogwatch.app.ui.window;

import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Drops the second half of a double press or a double click when the first half has opened another screen, or has asked
 * for one. The player cannot have seen that screen yet, so the press was not meant for it.
 */
final class DoublePressGuard {
    private static final Duration TIME_TO_SEE_A_SCREEN = Duration.ofMillis(350);
    /** The longest that presses are dropped while waiting for the host, in case it never answers. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);

    private static final List<KeyControl> CHOOSING = List.of(KeyControl.CONFIRM, KeyControl.PLAY, KeyControl.ACTION);

    private final KeyBindings bindings;
    private final PressClock clock;
    /** The latest press, if it chose something. At most one of this key and the button below is set. */
    private @Nullable Input lastKey;

    private @Nullable Node lastButton;
    private long pressedAt;
    private OptionalLong changedAt = OptionalLong.empty();
    private boolean changeIsNew;
    private int answersAwaited;

    DoublePressGuard(KeyBindings bindings, PressClock clock) {
        this.bindings = bindings;
        this.clock = clock;
    }

    void install(Stage stage) {
        Scene scene = stage.getScene();
        // Every new screen, question and card takes the focus.
        scene.focusOwnerProperty().addListener((property, before, after) -> {
            changedAt = OptionalLong.of(clock.nanos());
            changeIsNew = true;
        });
        // Presses queue up while a slow screen is laid out, so the time is counted from the end of the layout.
        scene.addPostLayoutPulseListener(() -> {
            if (changeIsNew) {
                changeIsNew = false;
                changedAt = OptionalLong.of(clock.nanos());
            }
        });
        stage.addEventFilter(MouseEvent.MOUSE_PRESSED, this::onMousePress);
    }

    /** Notes that a request has been sent to the host, whose answer may open another screen. */
    void beginWaiting() {
        answersAwaited++;
    }

    void endWaiting() {
        answersAwaited--;
    }

    /** Returns whether to drop a key press. Call it once for each new press, and not for auto-repeats. */
    boolean drops(Input key) {
        if (key.equals(lastKey) && tooSoon(true)) {
            return true;
        }
        remember(bindings.controls(key).stream().anyMatch(CHOOSING::contains) ? key : null, null);
        return false;
    }

    private void onMousePress(MouseEvent event) {
        // A click moves the focus even when the screen stays, so what counts is whether its button has gone.
        if (event.getClickCount() > 1
                && lastButton != null
                && tooSoon(lastButton.getScene() == null || lastButton.isDisabled())) {
            event.consume();
            return;
        }
        Node target = event.getTarget() instanceof Node node ? node : null;
        while (target != null && !(target instanceof Button)) {
            target = target.getParent();
        }
        remember(null, target);
    }

    private boolean tooSoon(boolean changeCounts) {
        long now = clock.nanos();
        return (answersAwaited > 0 && now - pressedAt < LONGEST_WAIT.toNanos())
                || (changeCounts
                        && changedAt.isPresent()
                        && now - changedAt.getAsLong() < TIME_TO_SEE_A_SCREEN.toNanos());
    }

    private void remember(@Nullable Input key, @Nullable Node button) {
        lastKey = key;
        lastButton = button;
        pressedAt = clock.nanos();
        changedAt = OptionalLong.empty();
        changeIsNew = false;
    }
}
