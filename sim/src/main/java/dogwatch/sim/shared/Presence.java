package dogwatch.sim.shared;

/** Where one of the people in a shared match stands. */
public enum Presence {
    /** Has joined, and is still reading the briefing. */
    READING,
    HERE,
    /** Has lost the focus or the connection, and the match waits for them. */
    AWAITED,
    /** Is away, and a bot has their seat until they are back. */
    STOOD_IN_FOR,
    /** Has aborted, and a bot has their seat for good. */
    LEFT
}
