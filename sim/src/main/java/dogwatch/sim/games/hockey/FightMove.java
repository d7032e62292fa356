package dogwatch.sim.games.hockey;

/** A jab cuts a haymaker short, a haymaker goes through a block, and a block staggers whoever jabs at it. */
public enum FightMove {
    JAB,
    BLOCK,
    HAYMAKER
}
