package dogwatch.sim.ship.model;

/** The tone of a line in the log. */
public enum NoteKind {
    GOOD,
    BAD,
    /** It needs a response from the crew. */
    CALL,
    PLAIN
}
