package dogwatch.fx.overlay;

/** The phases of an open overlay. The match runs only in {@link #PLAYING}. */
public enum OverlayPhase {
    BRIEFING,
    /** A shared match waits for its other players, or for the link to the host. */
    WAITING,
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
    RESULT;

    InputRouter.Mode inputMode() {
        return switch (this) {
            case PLAYING -> InputRouter.Mode.BOARD;
            case COUNTING_IN, HOLDING -> InputRouter.Mode.WAITING;
            case BRIEFING, WAITING, PAUSED, AWAY, SHIP_PAUSED, ASKING, RESULT -> InputRouter.Mode.CARD;
        };
    }
}
