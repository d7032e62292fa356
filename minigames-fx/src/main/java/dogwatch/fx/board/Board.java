package dogwatch.fx.board;

import dogwatch.styles.input.KeyControl;
import javafx.scene.Node;

/** One match on screen. It gets input only while a person's match is running, and must also draw a bot's or a replay. */
public interface Board<V> {
    /** Progress, for a panel beside the board. It has {@link BoardContext#STATUS_WIDTH} to fill. */
    Node status();

    /** Called after every tick and every action. Comparing it with the last view tells what has just happened. */
    void show(V view);

    /** Called once a frame, after any ticks, to draw and to move what moves by itself. */
    void frame(double seconds);

    /** The moment to turn held keys into an action. */
    void beforeTick();

    /** A key went down or came up. The system's repeats never arrive. */
    void key(KeyControl control, boolean down);

    void pointer(Pointer pointer);

    /** Lets go of every key and drag, at no cost to the player. Called before a pause and after a count-in. */
    void release();
}
