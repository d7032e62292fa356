package dogwatch.app.ui.window;

import javafx.animation.AnimationTimer;
import javafx.stage.Stage;
import javafx.util.Subscription;

/** Restores a window's size as it opens, which under GTK can be lost while JavaFX measures the frame. */
public final class OpeningSize {
    private static final int SETTLING_PULSES = 30;

    private OpeningSize() {}

    /**
     * Call just before the window is shown, once it has been given its size. Unsubscribe before giving it another size,
     * or the first one may come back.
     */
    public static Subscription hold(Stage stage) {
        double width = stage.getWidth();
        double height = stage.getHeight();
        AnimationTimer timer = new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                pulses++;
                if (pulses > SETTLING_PULSES || stage.isMaximized() || stage.isFullScreen()) {
                    stop();
                } else {
                    stage.setWidth(width);
                    stage.setHeight(height);
                }
            }
        };
        timer.start();
        return timer::stop;
    }
}
