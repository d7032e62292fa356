package dogwatch.sim.engine;

/** The error of a glitching instrument: it jumps to a new value a few times a second, and is zero on average. */
public final class Jitter {
    private final double amplitude;
    private final int holdTicks;
    private final Rng rng;
    private int age;
    private double value;

    public Jitter(double amplitude, double holdSeconds, Rng rng) {
        this.amplitude = amplitude;
        this.holdTicks = Math.max(1, Ticks.of(holdSeconds));
        this.rng = rng;
    }

    public void tick() {
        if (age++ % holdTicks == 0) {
            value = rng.between(-amplitude, amplitude);
        }
    }

    /** Returns the current error, which is never further from zero than the amplitude. */
    public double value() {
        return value;
    }

    public void digest(Digest out) {
        out.add(age).add(value);
        rng.digest(out);
    }
}
