package dogwatch.sim.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A SplitMix64 random number generator, so that a seed gives the same numbers on every JVM. */
public final class Rng {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final int DOUBLE_BITS = 53;
    private static final double DOUBLE_UNIT = 0x1.0p-53;

    private final long seed;
    private long state;

    public Rng(long seed) {
        this.seed = seed;
        this.state = seed;
    }

    /** Returns a new generator that depends only on this one's seed and the name, not on how much has been drawn. */
    public Rng split(String name) {
        return new Rng(new Digest().add(seed).add(name).value());
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /** Returns an integer from 0 up to, but not including, the bound. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        return (int) Long.remainderUnsigned(nextLong(), bound);
    }

    /** Returns a number from 0 up to, but not including, 1. */
    public double nextDouble() {
        return (nextLong() >>> (Long.SIZE - DOUBLE_BITS)) * DOUBLE_UNIT;
    }

    public double between(double low, double high) {
        return low + (high - low) * nextDouble();
    }

    public boolean chance(double probability) {
        return nextDouble() < probability;
    }

    /** Returns a normally distributed number with mean 0 and standard deviation 1. */
    public double gaussian() {
        double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - nextDouble()));
        return radius * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    public <T> T pick(List<T> choices) {
        return choices.get(nextInt(choices.size()));
    }

    /** Returns the items in random order, in a new modifiable list. */
    public <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        for (int last = copy.size() - 1; last > 0; last--) {
            Collections.swap(copy, last, nextInt(last + 1));
        }
        return copy;
    }

    public void digest(Digest out) {
        out.add(state);
    }

    static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
