package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;

/** The glitch: now and then every terminal shows a symbol picked at random. */
final class SymbolGlitch {
    private static final int SYMBOLS = 2 * WireOptions.MAX_PAIRS;
    /** A scramble's length at the lowest intensity, as a share of the full. Any shorter would be a flash. */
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

    /** Returns whether the symbols are scrambled. That happens in the middle of each period, so never at the start. */
    boolean activeAt(int tick) {
        int since = tick % periodTicks - periodTicks / 2;
        return since >= 0 && since < lengthTicks;
    }

    /** Returns a cell's scrambled symbol, which is constant during a scramble and independent of the true one. */
    int symbolAt(int tick, Cell cell) {
        return rng.split(tick / periodTicks + ":" + cell.column() + ":" + cell.row())
                .nextInt(SYMBOLS);
    }
}
