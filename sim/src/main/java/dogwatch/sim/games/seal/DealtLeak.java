package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Vec;

/**
 * A leak as it is generated at the start of a match.
 *
 * @param drain the pressure loss a second that it shows, in whole hundredths so that sums are exact
 */
record DealtLeak(int burst, Vec site, SealView.Size size, int drain) {
    static final double DRAIN_UNIT = 0.01;

    boolean real() {
        return size != SealView.Size.HOLLOW;
    }

    /** Returns a leak of this size and drain, with the other's burst and position. */
    DealtLeak inPlaceOf(DealtLeak other) {
        return new DealtLeak(other.burst, other.site, size, drain);
    }

    void digest(Digest out) {
        site.digest(out.add(burst).add(size).add(drain));
    }
}
