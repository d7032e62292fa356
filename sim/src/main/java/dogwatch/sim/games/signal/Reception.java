package dogwatch.sim.games.signal;

import static dogwatch.sim.games.signal.SignalView.Meter.GREEN_FROM;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;

/**
 * How well the true carrier comes in during one tick.
 *
 * @param progress carriers locked, with the present one's lock as the fraction
 */
record Reception(double strength, boolean green, double progress) {
    static final Reception SILENCE = new Reception(0, false, 0);

    /**
     * How far off frequency the meter responds, in tolerances. It is under the peaks' spacing, so a false one reads 0.
     */
    private static final double FREQUENCY_REACH = 2;

    /** The right frequency alone lifts the meter this far towards green. */
    private static final double FREQUENCY_SHARE = 0.4;

    /** The highest reading outside tolerance, so that the meter stays visibly short of green until lock builds. */
    private static final double BEST_UNLOCKED = 0.72;

    static double strength(DialPair dials, DialPair carrier, DialPair tolerance) {
        double miss = dials.tolerancesFrom(carrier, tolerance);
        if (miss <= 1) {
            return Numbers.lerp(GREEN_FROM, 1, 1 - miss);
        }
        double frequency = nearness(
                Math.abs(dials.frequency() - carrier.frequency()),
                tolerance.frequency(),
                FREQUENCY_REACH * tolerance.frequency());
        double phase =
                nearness(DialPair.phaseGap(dials.phase(), carrier.phase()), tolerance.phase(), DialPair.FULL_TURN / 2);
        return BEST_UNLOCKED * frequency * Numbers.lerp(FREQUENCY_SHARE, 1, phase);
    }

    private static double nearness(double gap, double tolerance, double reach) {
        return Numbers.clamp((reach - gap) / (reach - tolerance), 0, 1);
    }

    void digest(Digest out) {
        out.add(strength).add(green).add(progress);
    }
}
