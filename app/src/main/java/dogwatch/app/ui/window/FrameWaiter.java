package dogwatch.app.ui.window;

import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Region;

/** Waits for a frame to reach the screen, for which JavaFX has no event. Call on the FX thread. */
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

    /** Waits for the frame to be drawn, by taking a snapshot, which queues behind it on the render thread. */
    static void awaitTheRenderer() {
        new Region().snapshot(null, null);
    }
}
