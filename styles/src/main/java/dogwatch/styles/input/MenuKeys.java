package dogwatch.styles.input;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;

/** Translates rebound keys and gamepad buttons to the arrows, Tab and Space, which JavaFX's controls expect. */
public final class MenuKeys {
    private static final String MARK = "passed on";

    private MenuKeys() {}

    public static void install(Window window, KeyBindings bindings) {
        window.addEventHandler(KeyEvent.KEY_PRESSED, event -> passOn(event, bindings));
        // A text field consumes every key, and a gamepad must be able to leave it.
        window.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            // The window's other filters do not stop this one from being called.
            if (event.isConsumed()) {
                return;
            }
            if (event.getTarget() instanceof TextInputControl box) {
                leave(box, event, bindings.controls(event));
            } else if ((event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)
                    && event.getTarget() instanceof Node target
                    && worksSideways(target)) {
                event.consume();
                tap(target, KeyCode.TAB, event.getCode() == KeyCode.UP);
            }
        });
    }

    /** Lets the second player's keys also operate the controls under a node. */
    public static void admitSecondPlayer(Node root, KeyBindings bindings) {
        root.addEventHandler(
                KeyEvent.KEY_PRESSED,
                event -> bindings.controls(event).stream()
                        .filter(LocalPlayer.SECOND.own()::contains)
                        .flatMap(control -> stockKey(LocalPlayer.asFirstPlayer(control)).stream())
                        .findFirst()
                        .filter(code -> !stock(event.getCode()))
                        .ifPresent(code -> {
                            event.consume();
                            tap((Node) event.getTarget(), code, false);
                        }));
    }

    /** Returns whether the control would trap Up and Down: sliders and switches ignore them, and segments cycle. */
    private static boolean worksSideways(Node target) {
        return target instanceof Slider
                || target instanceof ToggleSwitch
                || Stream.iterate(target, Objects::nonNull, Node::getParent)
                        .anyMatch(SegmentedButton.class::isInstance);
    }

    static boolean made(KeyEvent event) {
        return event.getText().equals(MARK);
    }

    private static void passOn(KeyEvent event, KeyBindings bindings) {
        if (!(event.getTarget() instanceof Node target) || target.isDisabled() || target.getScene() == null) {
            return;
        }
        bindings.controls(event).stream()
                .flatMap(control -> stockKey(control).stream())
                .findFirst()
                .filter(code -> !stock(event.getCode()))
                .ifPresent(code -> tap(target, code, false));
    }

    private static boolean stock(KeyCode code) {
        return code.isArrowKey() || code == KeyCode.TAB || code == KeyCode.SPACE;
    }

    private static Optional<KeyCode> stockKey(KeyControl control) {
        return Optional.ofNullable(
                switch (control) {
                    case UP -> KeyCode.UP;
                    case DOWN -> KeyCode.DOWN;
                    case LEFT -> KeyCode.LEFT;
                    case RIGHT -> KeyCode.RIGHT;
                    case NEXT -> KeyCode.TAB;
                    case ACTION -> KeyCode.SPACE;
                    default -> null;
                });
    }

    private static void leave(TextInputControl box, KeyEvent event, List<KeyControl> controls) {
        boolean pad = Input.of(event).filter(Input.Pad.class::isInstance).isPresent();
        boolean backwards = controls.contains(KeyControl.UP) || controls.contains(KeyControl.LEFT);
        if (pad
                && controls.stream()
                        .anyMatch(control -> control == KeyControl.NEXT || KeyControl.ARROWS.contains(control))) {
            event.consume();
            tap(box, KeyCode.TAB, backwards);
        }
    }

    private static void tap(Node target, KeyCode code, boolean shift) {
        for (EventType<KeyEvent> type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            target.fireEvent(new KeyEvent(type, "", MARK, code, shift, false, false, false));
        }
    }
}
