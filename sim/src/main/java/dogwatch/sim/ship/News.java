package dogwatch.sim.ship;

/** How a line of the log should be taken. */
public enum News {
    GOOD,
    BAD,
    /** It wants an answer. */
    CALL,
    PLAIN
}
