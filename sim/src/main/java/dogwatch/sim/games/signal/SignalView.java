package dogwatch.sim.games.signal;

import java.util.List;

/**
 * The receiver's front panel.
 *
 * @param knobs where the player has set the dials
 * @param dials where the receiver is tuned, which trails the knobs under damage; this is what is scored
 * @param tolerance how far each dial may be from the carrier, either way
 * @param peaks the spectrum, from low to high, with no mark on the true carrier
 * @param trace the incoming wave on the scope: that of the nearest peak not yet exposed, with any noise in its phase
 * @param noiseDegrees the most that noise can shift the trace; 0 without a glitch
 * @param locked how many carriers are done, out of {@link #CARRIERS}
 * @param message which message is being decoded, from 0
 * @param decoded the share of the message to show, which never falls
 */
public record SignalView(
        DialPair knobs,
        DialPair dials,
        DialPair tolerance,
        List<Peak> peaks,
        DialPair trace,
        double noiseDegrees,
        Meter meter,
        int locked,
        int message,
        double decoded) {
    public static final int CARRIERS = 3;

    /**
     * A carrier in the spectrum.
     *
     * @param exposed whether it has been found to be false
     */
    public record Peak(double frequency, boolean exposed) {}

    /**
     * The signal meter, which responds only to the true carrier. All of it lags under low power.
     *
     * @param strength from 0 to 1; {@link #GREEN_FROM} or more exactly when it is green
     * @param green whether lock is building
     * @param lock the share of the current carrier's lock that has been built
     */
    public record Meter(double strength, boolean green, double lock) {
        public static final double GREEN_FROM = 0.75;
    }

    public SignalView {
        peaks = List.copyOf(peaks);
    }
}
