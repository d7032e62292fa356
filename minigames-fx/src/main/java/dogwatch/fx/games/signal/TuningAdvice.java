package dogwatch.fx.games.signal;

import dogwatch.fx.instruments.Chevrons.Way;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.sim.games.signal.SignalView;
import org.jspecify.annotations.Nullable;

/** Advice on which way to tune next, worked out from the spectrum and scope that the player sees. */
enum TuningAdvice {
    LEFT(Way.LEFT, null),
    RIGHT(Way.RIGHT, null),
    UP(null, Way.UP),
    DOWN(null, Way.DOWN),
    /** Both dials look right, but the meter does not agree: it lags, the trace is noisy, or the peak is false. */
    LISTEN(null, null),
    HOLD(null, null);

    final @Nullable Way frequency;
    final @Nullable Way phase;

    TuningAdvice(@Nullable Way frequency, @Nullable Way phase) {
        this.frequency = frequency;
        this.phase = phase;
    }

    static TuningAdvice on(SignalView view) {
        DialPair knobs = view.knobs();
        DialPair trace = view.trace();
        if (view.meter().green()) {
            return HOLD;
        }
        if (Math.abs(trace.frequency() - knobs.frequency()) > view.tolerance().frequency()) {
            return trace.frequency() < knobs.frequency() ? LEFT : RIGHT;
        }
        if (DialPair.phaseGap(trace.phase(), knobs.phase()) > view.tolerance().phase()) {
            // Never advise the short way round through 0, because a pointer cannot go that way.
            return trace.phase() < knobs.phase() ? DOWN : UP;
        }
        return LISTEN;
    }
}
