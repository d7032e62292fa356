package dogwatch.styles.motion;

import javafx.animation.AnimationTimer;

/** The frame clock that follows JavaFX's pulses in real time. */
public final class PulseClock extends FrameClock {
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long pulseTime) {
            long now = System.nanoTime();
            long elapsed = now - lastFrame;
            lastFrame = now;
            fire(elapsed);
        }
    };

    private long lastFrame;
    private boolean running;

    @Override
    protected void setWanted(boolean wanted) {
        if (wanted && !running) {
            lastFrame = System.nanoTime();
            timer.start();
        } else if (!wanted) {
            timer.stop();
        }
        running = wanted;
    }
}
