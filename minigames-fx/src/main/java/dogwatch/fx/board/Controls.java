package dogwatch.fx.board;

import dogwatch.styles.input.KeyControl;

/** Turns a person's keys and pointer into a game's actions. It is called only while their match is running. */
public interface Controls {
    /** Called just before each tick, so that held keys can be turned into an action. */
    void tick();

    /** Called when a key is pressed or released. The system's key repeats are not passed on. */
    void key(KeyControl control, boolean down);

    void pointer(Pointer pointer);

    /** Releases every key and drag, at no cost to the player. Called before a pause and after a count-in. */
    void release();
}
