package dogwatch.sim.games.signal;

import dogwatch.sim.engine.Digest;

/** One number for each dial: a setting, a tolerance or a speed. Frequency runs from 0 to 100; phase is degrees. */
public record DialPair(double frequency, double phase) {
    public static final double MAX_FREQUENCY = 100;
    public static final double FULL_TURN = 360;

    /** Returns the same angle in the range from 0 up to, but not including, 360. */
    public static double wrap(double degrees) {
        return (degrees % FULL_TURN + FULL_TURN) % FULL_TURN;
    }

    /** Returns the angle between two phases, the short way round. */
    public static double phaseGap(double one, double other) {
        double gap = wrap(one - other);
        return Math.min(gap, FULL_TURN - gap);
    }

    /** Returns how far the worse dial is from the target, in tolerances. Lock builds at 1 or less. */
    public double tolerancesFrom(DialPair target, DialPair tolerance) {
        return Math.max(
                Math.abs(frequency - target.frequency) / tolerance.frequency,
                phaseGap(phase, target.phase) / tolerance.phase);
    }

    void digest(Digest out) {
        out.add(frequency).add(phase);
    }
}
