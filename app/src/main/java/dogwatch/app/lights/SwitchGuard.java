package dogwatch.app.lights;

import dogwatch.app.lights.sacn.SacnSource;

/**
 * Limits how long and how often one switch is on, since it may work a smoke machine or a relay.
 *
 * <p>It has an allowance of time, which runs down while it is on and comes back more slowly while it is off.
 */
final class SwitchGuard {
    private static final long SHORTEST_REST_MILLIS = 1000;
    private static final long LEAST_ALLOWANCE_MILLIS = 1000;
    private static final double RECOVERY_RATE = 1 / 3.0;

    private final double longestOnMillis;
    private double allowance;
    private boolean on;
    private long updatedAt;
    private long offSince = -SHORTEST_REST_MILLIS;

    /** Set when the allowance runs out, so that a condition which goes on holding does not fire it again. */
    private boolean spent;

    SwitchGuard(double longestOnMillis) {
        this.longestOnMillis = longestOnMillis;
        allowance = longestOnMillis;
    }

    boolean isOn() {
        return on;
    }

    void update(long now, boolean wanted) {
        allowance = Math.min(longestOnMillis, allowance + (now - updatedAt) * (on ? -1 : RECOVERY_RATE));
        updatedAt = now;
        // The next update may be a whole beat away, so it stops that much early.
        spent = wanted && (spent || (on && allowance <= FlashLimiter.BEAT_MILLIS + SacnSource.TICK_MILLIS));
        boolean rested = now - offSince >= SHORTEST_REST_MILLIS && allowance >= LEAST_ALLOWANCE_MILLIS;
        boolean next = wanted && !spent && (on || rested);
        if (on && !next) {
            offSince = now;
        }
        on = next;
    }
}
