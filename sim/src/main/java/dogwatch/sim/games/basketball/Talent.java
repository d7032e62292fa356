package dogwatch.sim.games.basketball;

/** The six skills. The first two are counted in squares. */
public enum Talent {
    MOVE,
    PASS,
    RANGE,
    CLOSE,
    STEAL,
    BLOCK
}
