package dogwatch.sim.engine;

/** Turns the uneven time between frames into whole ticks. */
public final class TickAccumulator {
    private static final long NANOS_PER_SECOND = 1_000_000_000L;

    /** The most time that one frame can add, so that a stall of the machine does not cost the player time. */
    private static final long LONGEST_FRAME_NANOS = NANOS_PER_SECOND / 4;

    /** The time not yet turned into ticks, in nanoseconds times ticks a second, which keeps the sum exact. */
    private long owed;

    public int ticksIn(long elapsedNanos) {
        owed += Math.min(Math.max(0, elapsedNanos), LONGEST_FRAME_NANOS) * Ticks.PER_SECOND;
        int ticks = (int) (owed / NANOS_PER_SECOND);
        owed %= NANOS_PER_SECOND;
        return ticks;
    }

    /** Returns how much of the next tick's time has passed, from 0 up to 1. */
    public double shareOfNextTick() {
        return (double) owed / NANOS_PER_SECOND;
    }
}
