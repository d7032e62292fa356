package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;

/** The glitch: now and then every terminal shows a symbol picked at random. */
final class SymbolGlitch {
    private static final int SYMBOLS = 2 * WireOptions.MAX_PAIRS;
    /** Any shorter, and a scramble would be a flash. */
    private static final double SHORTEST_SHARE = 0.4;

    private final int periodTicks;
    private final int lengthTicks;
    private final Rng rng;

    SymbolGlitch(WireOptions.Handicaps handicaps, double intensity, Rng rng) {
        double share = intensity > 0 ? Numbers.lerp(SHORTEST_SHARE, 1, intensity) : 0;
        this.periodTicks = Ticks.of(handicaps.scrambleEverySeconds());
        this.lengthTicks = Ticks.of(handicaps.scrambleSeconds() * share);
        this.rng = rng;
    }

    /** A scramble comes in the middle of each period, so a match never opens on one. */
    boolean activeAt(int tick) {
        int since = tick % periodTicks - periodTicks / 2;
        return since >= 0 && since < lengthTicks;
    }

    /** It holds still for the length of a scramble, and does not depend on the true symbol. */
    int symbolAt(int tick, Cell cell) {
        return rng.split(tick / periodTicks + ":" + cell.column() + ":" + cell.row())
                .nextInt(SYMBOLS);
    }
}
