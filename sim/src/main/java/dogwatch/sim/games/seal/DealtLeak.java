package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Vec;

/**
 * A leak as it is dealt.
 *
 * @param drain the pressure that it shows it loses a second, in whole hundredths so that sums are exact
 */
record DealtLeak(int burst, Vec site, SealView.Size size, int drain) {
    static final double DRAIN_UNIT = 0.01;

    boolean real() {
        return size != SealView.Size.HOLLOW;
    }

    /** This leak's nature at another's time and place. */
    DealtLeak inPlaceOf(DealtLeak other) {
        return new DealtLeak(other.burst, other.site, size, drain);
    }

    void digest(Digest out) {
        site.digest(out.add(burst).add(size).add(drain));
    }
}
