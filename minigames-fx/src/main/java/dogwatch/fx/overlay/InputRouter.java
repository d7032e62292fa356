package dogwatch.fx.overlay;

import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyBindings;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Turns the window's key and mouse events into controls and pointers, with no repeats and no stray releases. */
final class InputRouter {
    /** What is receiving input. */
    enum Mode {
        BOARD,
        /** A card with buttons, which gets the keys that the target does not use. */
        CARD,
        /** Nothing takes input, as during the count-in. */
        WAITING
    }

    /** The receiver of the routed input. */
    interface Target {
        Mode mode();

        /** Handles a key, and returns whether it changed the phase and so was consumed. */
        boolean key(KeyControl control, boolean down);

        void pointer(Pointer pointer);

        /** Called first for every new press. Returns whether it skipped an animation. */
        boolean skip();
    }

    private final KeyBindings bindings;
    private final Target target;
    private final Optional<LocalPlayer> bystander;
    private final Set<Input> held = new HashSet<>();

    /** Keys that were pressed during the count-in. The board receives them at their first auto-repeat. */
    private final Set<Input> early = new HashSet<>();

    /** Where the pointer was moved to during the count-in. If it did not move, the board is not told of it. */
    private @Nullable Point2D earlyPointer;

    private boolean dragging;

    /** The bystander is the player on the other half of the screen, whose keys the router ignores. */
    InputRouter(KeyBindings bindings, Target target, Optional<LocalPlayer> bystander) {
        this.bystander = bystander;
        this.bindings = bindings;
        this.target = target;
    }

    /** Starts routing input. Keys are filtered at the scene, so they arrive wherever the focus is. */
    Subscription attach(Node area, Function<Point2D, Vec> toBoard) {
        Scene scene = area.getScene();
        EventHandler<KeyEvent> keys = this::onKey;
        scene.addEventFilter(KeyEvent.ANY, keys);
        area.addEventHandler(MouseEvent.ANY, event -> onMouse(event, toBoard));
        return () -> scene.removeEventFilter(KeyEvent.ANY, keys);
    }

    /** Forgets all held input, because a release may never arrive once the window has lost the focus. */
    void forgetHeld() {
        held.clear();
        early.clear();
        earlyPointer = null;
        dragging = false;
    }

    /** Returns where the pointer was moved to during the count-in, and clears it. */
    Optional<Point2D> takeEarlyPointer() {
        Optional<Point2D> place = Optional.ofNullable(earlyPointer);
        earlyPointer = null;
        return place;
    }

    private void onKey(KeyEvent event) {
        boolean used = target.mode() != Mode.CARD;
        Optional<Input> input = Input.of(event);
        if (bystander.isPresent() && input.flatMap(bindings::playerOf).equals(bystander)) {
            return;
        }
        if (input.isPresent() && event.getEventType() == KeyEvent.KEY_PRESSED) {
            used |= onPress(input.get());
        } else if (input.isPresent() && event.getEventType() == KeyEvent.KEY_RELEASED) {
            onRelease(input.get());
        }
        if (used) {
            event.consume();
        }
    }

    private boolean onPress(Input key) {
        Mode mode = target.mode();
        boolean fresh = !held.contains(key) || (mode == Mode.BOARD && early.remove(key));
        if (!fresh) {
            return true;
        }
        if (mode == Mode.WAITING) {
            early.add(key);
        }
        boolean used = target.skip() || send(key, true);
        // This is added last because pausing clears the set, and the key's repeats must not undo the pause.
        held.add(key);
        return used;
    }

    private void onRelease(Input key) {
        boolean unheard = early.remove(key);
        if (held.remove(key) && !unheard) {
            send(key, false);
        }
    }

    private boolean send(Input key, boolean down) {
        for (KeyControl control : bindings.controls(key)) {
            if (target.key(control, down)) {
                return true;
            }
        }
        return false;
    }

    private void onMouse(MouseEvent event, Function<Point2D, Vec> toBoard) {
        if (target.mode() == Mode.BOARD) {
            Vec at = toBoard.apply(new Point2D(event.getSceneX(), event.getSceneY()));
            gestureOf(event).ifPresent(gesture -> target.pointer(new Pointer(gesture, at)));
        } else if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            target.skip();
        } else if (target.mode() == Mode.WAITING && event.getEventType() == MouseEvent.MOUSE_MOVED) {
            earlyPointer = new Point2D(event.getSceneX(), event.getSceneY());
        }
    }

    private Optional<Pointer.Gesture> gestureOf(MouseEvent event) {
        EventType<? extends MouseEvent> type = event.getEventType();
        boolean main = event.getButton() == MouseButton.PRIMARY;
        if (type == MouseEvent.MOUSE_PRESSED && main) {
            dragging = true;
            return Optional.of(Pointer.Gesture.PRESS);
        }
        if (type == MouseEvent.MOUSE_RELEASED && main && dragging) {
            dragging = false;
            return Optional.of(Pointer.Gesture.RELEASE);
        }
        if (type == MouseEvent.MOUSE_DRAGGED || type == MouseEvent.MOUSE_MOVED) {
            return Optional.of(dragging ? Pointer.Gesture.DRAG : Pointer.Gesture.MOVE);
        }
        return Optional.empty();
    }
}
