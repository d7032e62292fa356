package dogwatch.app.ui.window;

import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Region;

/** When a frame has reached the screen, which JavaFX does not say. Call on the FX thread. */
public final class FrameWaiter {
    private FrameWaiter() {}

    /** Runs the action after the first frame that was laid out with the condition true. */
    public static void onceDrawn(Scene scene, BooleanSupplier condition, Runnable then) {

        scene.addPostLayoutPulseListener(new Runnable() {
            private boolean seen;

            @Override
            public void run() {
                if (!seen && condition.getAsBoolean()) {
                    seen = true;
                    Platform.runLater(() -> {
                        scene.removePostLayoutPulseListener(this);
                        awaitTheRenderer();
                        then.run();
                    });
                }
            }
        });
        Platform.requestNextPulse();
    }

    /** Runs the action now if the condition holds, or else in the first frame in which it does. */
    public static void when(BooleanSupplier condition, Runnable then) {
        if (condition.getAsBoolean()) {
            then.run();
            return;
        }
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (condition.getAsBoolean()) {
                    stop();
                    then.run();
                }
            }
        }.start();
    }

    /** A snapshot queues behind the frame on the render thread, so it returns once that is drawn. */
    static void awaitTheRenderer() {
        new Region().snapshot(null, null);
    }
}
