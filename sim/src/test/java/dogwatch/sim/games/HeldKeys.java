package dogwatch.sim.games;

import dogwatch.sim.engine.Ticks;

/** One control worked by a pair of keys: no tap is shorter than four ticks, and a held key ramps up over 250 ms. */
public final class HeldKeys {
    private static final int TAP_TICKS = 4;
    private static final int RAMP_TICKS = Ticks.of(0.25);

    private final double step;
    private double value;
    private int age;
    private int direction;
    private int heldTicks;

    public HeldKeys(double start, double speedPerSecond) {
        this.value = start;
        this.step = speedPerSecond * Ticks.SECONDS;
    }

    /** Works the keys for one tick, and says where the control is. */
    public double towards(double wanted) {
        if (age++ % TAP_TICKS == 0) {
            int next = Math.abs(wanted - value) < 2 * step ? 0 : (int) Math.signum(wanted - value);
            heldTicks = next == direction ? heldTicks : 0;
            direction = next;
        }
        heldTicks++;
        value += direction * step * Math.min(1, (double) heldTicks / RAMP_TICKS);
        return value;
    }
}
