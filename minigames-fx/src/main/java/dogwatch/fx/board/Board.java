package dogwatch.fx.board;

import dogwatch.sim.engine.Seat;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.image.Image;

/** One match on screen, whether a person, a bot or a replay is playing it. */
public interface Board<V> {
    /** Returns the progress panel shown beside the board, {@link BoardContext#STATUS_WIDTH} wide. */
    Node status();

    /** Called after every tick and every action. Comparing it with the last view tells what has just happened. */
    void show(V view);

    /** Draws the board and advances its animations. Called in every frame, after any ticks. On a display
     * faster than 60 Hz it is also called with almost no time, to find out what a tick has moved. */
    void frame(double seconds);

    /** Returns how long the board's ending plays before the result card. A key press cuts a long one short. */
    default double endingSeconds() {
        return 0;
    }

    /**
     * Receives the second seat's view, just before each {@link #show}. It is for games in which two people at one
     * screen have hidden information.
     */
    default void showSecond(V view) {}

    /**
     * Returns a picture that the player has earned, which the result card offers to save. Called only after the match
     * ends.
     */
    default Optional<Supplier<Image>> keepsake() {
        return Optional.empty();
    }

    /** Called once when the board leaves the screen, so that it can let go of files and threads. */
    default void matchClosed() {}

    /** Returns the board's controls, which must be the same object every time. */
    Controls controls();

    /**
     * Returns one seat's controls in a two-player game, which must be the same object every time. In an off-watch game,
     * every seat receives its player's keys under the names in {@link LocalPlayer#CONTROLS}, and only the first seat
     * receives the pointer.
     */
    default Controls controls(Seat seat) {
        return controls();
    }
}
