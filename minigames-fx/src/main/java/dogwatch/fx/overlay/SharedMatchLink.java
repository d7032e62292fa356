package dogwatch.fx.overlay;

import java.util.Optional;

/** The overlay's way to a match that the host runs. Nothing is answered here: what comes of each call arrives with the match's next status. */
public interface SharedMatchLink<A> {
    /** Says that the player has read the briefing. */
    void ready();

    /** Starts with those who are ready. */
    void start();

    void act(A action);

    /** Says whether the player is looking at the match. */
    void attend(boolean looking);

    /** Returns the way to start a paused ship's clock, if this player may. */
    Optional<Runnable> startShip();

    /** Gives up the seat. */
    void leave();

    /** Returns what the result did. It is asked only once the match is over. */
    ResultReport report();
}
