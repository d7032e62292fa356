package dogwatch.fx.overlay;

/** The phases of an open overlay. The match runs only in {@link #PLAYING}. */
public enum OverlayPhase {
    BRIEFING,
    COUNTING_IN,
    PLAYING,
    /** Paused until the player resumes. */
    PAUSED,
    /** Paused because the window lost the focus or was minimised. The count-in starts when it returns. */
    AWAY,
    /** Paused because the game master has paused the ship. The count-in starts when the ship resumes. */
    SHIP_PAUSED,
    /** Paused while the player is asked whether to abort or quit. */
    ASKING,
    /** The match is over, and the board stays still for a moment. */
    HOLDING,
    RESULT
}
