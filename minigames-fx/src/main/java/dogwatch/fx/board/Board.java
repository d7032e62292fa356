package dogwatch.fx.board;

import dogwatch.sim.engine.Seat;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.image.Image;

/** One match on screen, whether a person, a bot or a replay is playing it. */
public interface Board<V> {
    /** Progress, for a panel beside the board. It has {@link BoardContext#STATUS_WIDTH} to fill. */
    Node status();

    /** Called after every tick and every action. Comparing it with the last view tells what has just happened. */
    void show(V view);

    /** Called once a frame, after any ticks, to draw and to move what moves by itself. */
    void frame(double seconds);

    /** How long the board wants for its own ending, before the result card. A key cuts a long one short. */
    default double endingSeconds() {
        return 0;
    }

    /** For a game with secrets between two people at one screen: the second seat's view, just before each {@link #show}. */
    default void showSecond(V view) {}

    /** A picture that the player has earned, which the result card offers to save. Asked for only after the end. */
    default Optional<Supplier<Image>> keepsake() {
        return Optional.empty();
    }

    /** The same object every time. */
    Controls controls();

    /**
     * For a game that two can play: the controls of one seat, the same object every time. A deck game's seats all hear their
     * player's keys under the names in {@link LocalPlayer#CONTROLS}, and only the first seat hears the pointer.
     */
    default Controls controls(Seat seat) {
        return controls();
    }
}
