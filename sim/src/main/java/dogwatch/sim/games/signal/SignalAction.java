package dogwatch.sim.games.signal;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in Signal Tuning. */
public sealed interface SignalAction {
    /**
     * Sets both knobs: frequency from 0 to 100, and phase from 0 to 360. To turn only one, resend the other's setting.
     */
    @StoredAs("tune")
    record Tune(double frequency, double phase) implements SignalAction {}
}
