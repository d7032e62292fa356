package dogwatch.stations.controls;

import java.util.function.DoubleConsumer;

/** Lets something happen at a steady rate that is slower than the frames. */
public final class Cadence {
    /** Enough for scenery, at half the cost of every frame. A hair over 30, so that it falls on every second frame. */
    public static final double SCENERY = 32;

    private final double period;
    private double waited;

    public Cadence(double timesASecond) {
        period = 1 / timesASecond;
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
