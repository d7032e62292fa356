package dogwatch.sim.games.shove;

/** Who sits across the table from one who plays alone. */
public enum Opponent {
    TANAKA,
    OKAFOR,
    LINDQVIST,
    QUARTERMASTER
}
