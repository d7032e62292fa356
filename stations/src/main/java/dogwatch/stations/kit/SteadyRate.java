package dogwatch.stations.kit;

import dogwatch.styles.motion.Renderer;
import java.util.function.DoubleConsumer;

/** Lets something happen at a steady rate that is slower than the frames. */
public final class SteadyRate {
    // Each is a hair over its share of 60, so that it falls on every second or third frame.
    private static final double SCENERY = 32;
    private static final double SCENERY_IN_SOFTWARE = 21;

    private final double period;
    private double waited;

    public SteadyRate(double timesASecond) {
        period = 1 / timesASecond;
    }

    /** Enough for what only decorates an instrument. It steps down where frames are dear. */
    public static SteadyRate scenery() {
        return new SteadyRate(Renderer.software() ? SCENERY_IN_SOFTWARE : SCENERY);
    }

    /** When it is due, runs the step with the seconds since it last ran. */
    public void pass(double seconds, DoubleConsumer step) {
        waited += seconds;
        if (waited >= period) {
            step.accept(waited);
            waited = 0;
        }
    }
}
