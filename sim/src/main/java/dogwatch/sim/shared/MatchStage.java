package dogwatch.sim.shared;

/** How far a shared match has come. */
public enum MatchStage {
    /** Its players are being invited, or are reading the briefing. Nothing has been dealt. */
    GATHERING,
    COUNTING_IN,
    PLAYING,
    /** It is paused for someone who is away. */
    WAITING,
    /** It is paused with the ship. */
    SHIP_PAUSED,
    /** Its result has been stored. */
    OVER,
    /** It has ended with no result, and has cost nothing. */
    CALLED_OFF
}
