package dogwatch.ui;

import dogwatch.app.ui.window.FxThread;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;

/**
 * Real key and mouse events from the platform's robot. Each call returns once the window has had its event, which is
 * many times quicker than TestFX's fixed waits and lets a test play a whole game.
 */
public final class Hands {
    private final Stage stage;
    private final Robot robot = FxThread.call(Robot::new);
    private final Set<KeyCode> keysDown = EnumSet.noneOf(KeyCode.class);
    private final List<InputEvent> seen = new ArrayList<>();
    private boolean buttonDown;

    Hands(Stage stage) {
        this.stage = stage;
        FxThread.run(() -> stage.addEventFilter(InputEvent.ANY, seen::add));
    }

    public void press(KeyCode key) {
        keysDown.add(key);
        send(() -> robot.keyPress(key), KeyEvent.KEY_PRESSED);
    }

    public void release(KeyCode key) {
        keysDown.remove(key);
        send(() -> robot.keyRelease(key), KeyEvent.KEY_RELEASED);
    }

    public void tap(KeyCode... keys) {
        for (KeyCode key : keys) {
            press(key);
            release(key);
        }
    }

    /** To a point on the screen. */
    public void moveTo(Point2D point) {
        Point2D pixel = new Point2D(Math.round(point.getX()), Math.round(point.getY()));
        if (!FxThread.call(robot::getMousePosition).equals(pixel)) {
            send(() -> robot.mouseMove(pixel), buttonDown ? MouseEvent.MOUSE_DRAGGED : MouseEvent.MOUSE_MOVED);
        }
    }

    /** To the middle of a node, as it is drawn. */
    public void moveTo(Node node) {
        Bounds drawn = Nodes.placed(node);
        moveTo(new Point2D(drawn.getCenterX(), drawn.getCenterY()));
    }

    public void mouseDown() {
        buttonDown = true;
        send(() -> robot.mousePress(MouseButton.PRIMARY), MouseEvent.MOUSE_PRESSED);
    }

    public void mouseUp() {
        buttonDown = false;
        send(() -> robot.mouseRelease(MouseButton.PRIMARY), MouseEvent.MOUSE_RELEASED);
    }

    public void click() {
        mouseDown();
        mouseUp();
    }

    /** Lifts everything without waiting for the window to hear of it, as happens when another window has the focus. */
    public void liftAll() {
        FxThread.run(() -> {
            keysDown.forEach(robot::keyRelease);
            if (buttonDown) {
                robot.mouseRelease(MouseButton.PRIMARY);
            }
        });
        FxThread.run(() -> {});
        keysDown.clear();
        buttonDown = false;
    }

    private void send(Runnable input, EventType<? extends InputEvent> expected) {
        FxThread.run(() -> {
            seen.clear();
            input.run();
        });
        FxThread.await(
                expected.getName(),
                () -> !stage.isShowing() || seen.stream().anyMatch(event -> event.getEventType() == expected));
    }
}
