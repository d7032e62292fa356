package dogwatch.stations.kit;

import dogwatch.styles.motion.Renderer;
import java.util.function.DoubleConsumer;

/** Runs something at a steady rate that is lower than the frame rate. */
public final class SteadyRate {
    /** Updates per second, set just above 20 so that they fall on every third frame. Software draws at 60 Hz. */
    private static final double SCENERY_IN_SOFTWARE = 21;

    private final double period;
    private double waited;

    public SteadyRate(double timesASecond) {
        period = 1 / timesASecond;
    }

    /** Returns a rate for decorative animation: every frame, except under software rendering, where frames are costly. */
    public static SteadyRate scenery() {
        return new SteadyRate(Renderer.software() ? SCENERY_IN_SOFTWARE : Double.POSITIVE_INFINITY);
    }

    /** Advances time. When the step is due, runs it with the seconds since it last ran. */
    public void pass(double seconds, DoubleConsumer step) {
        waited += seconds;
        if (waited >= period) {
            step.accept(waited);
            waited = 0;
        }
    }
}
