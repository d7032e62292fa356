package dogwatch.sim.ship.model;

/** How a line of the log should be taken. */
public enum NoteKind {
    GOOD,
    BAD,
    /** It wants an answer. */
    CALL,
    PLAIN
}
