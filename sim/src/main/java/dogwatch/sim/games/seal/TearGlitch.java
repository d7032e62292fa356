package dogwatch.sim.games.seal;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import org.jspecify.annotations.Nullable;

/** The glitch: now and then a band of the schematic slides sideways. */
final class TearGlitch {
    private static final double BAND = SealView.HEIGHT / 3;
    /** A tear's size and length at the lowest intensity, as a share of the full. Any shorter would be a flash. */
    private static final double SHORTEST_SHARE = 0.5;

    private final int periodTicks;
    private final int lengthTicks;
    private final double shift;
    private final Rng rng;

    TearGlitch(SealOptions.Handicaps handicaps, double intensity, Rng rng) {
        double share = intensity > 0 ? Numbers.lerp(SHORTEST_SHARE, 1, intensity) : 0;
        this.periodTicks = Ticks.of(handicaps.tearEverySeconds());
        this.lengthTicks = Ticks.of(handicaps.tearSeconds() * share);
        this.shift = handicaps.tearShift() * share;
        this.rng = rng;
    }

    /** Returns the tear at a tick, or null if there is none. One comes at the end of each period. */
    SealView.@Nullable Tear at(int tick) {
        if (tick % periodTicks < periodTicks - lengthTicks) {
            return null;
        }
        Rng draw = rng.split("tear " + tick / periodTicks);
        double top = draw.between(0, SealView.HEIGHT - BAND);
        return new SealView.Tear(top, top + BAND, draw.chance(0.5) ? shift : -shift);
    }
}
