package dogwatch.fx.overlay;

/** Where an open overlay stands. The match runs only in {@link #PLAYING}. */
public enum OverlayPhase {
    BRIEFING,
    COUNTING_IN,
    PLAYING,
    /** Paused until the player says so. */
    PAUSED,
    /** Paused because the window lost focus or was minimised; it counts in by itself on return. */
    AWAY,
    /** Paused because the game master has paused the ship; it counts in by itself when the ship goes on. */
    SHIP_PAUSED,
    /** Paused on a question about aborting or quitting. */
    ASKING,
    /** The match is over, and the board stays still for a moment. */
    HOLDING,
    RESULT
}
