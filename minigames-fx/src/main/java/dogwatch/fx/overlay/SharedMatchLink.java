package dogwatch.fx.overlay;

/** The overlay's way to a match that the host runs. Nothing is answered here: what comes of each call arrives with the match's next status. */
public interface SharedMatchLink<A> {
    /** Says that the player has read the briefing. */
    void ready();

    /** Starts with those who are ready. */
    void start();

    void act(A action);

    /** Says whether the player is looking at the match. */
    void attend(boolean looking);

    /** Gives up the seat. */
    void leave();

    /** Returns what the result did. It is asked only once the match is over. */
    ResultReport report();
}
