package dogwatch.sim.games.hockey;

/** The moves in a fight. A jab interrupts a haymaker, a haymaker beats a block, and a block staggers a jab. */
public enum FightMove {
    JAB,
    BLOCK,
    HAYMAKER
}
