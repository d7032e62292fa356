package dogwatch.fx.board;

import dogwatch.styles.input.KeyControl;

/** Turns a person's keys and pointer into a game's actions. It is called only while their match is running. */
public interface Controls {
    /** The moment, just before each tick, to turn held keys into an action. */
    void tick();

    /** A key went down or came up. The system's repeats never arrive. */
    void key(KeyControl control, boolean down);

    void pointer(Pointer pointer);

    /** Lets go of every key and drag, at no cost to the player. Called before a pause and after a count-in. */
    void release();
}
