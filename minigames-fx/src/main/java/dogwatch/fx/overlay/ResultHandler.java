package dogwatch.fx.overlay;

import dogwatch.sim.engine.Recording;
import java.util.concurrent.CompletableFuture;
import javafx.scene.image.Image;

/** Whoever opened the overlay, and answers for the result. Called on the FX thread, so it must not wait. */
public interface ResultHandler {
    /** Why the overlay closed. */
    sealed interface Exit {
        /** The player left the briefing; nothing was played. */
        record Declined() implements Exit {}

        /** The result card was dismissed, the watching stopped, or the match was suspended. */
        record Done() implements Exit {}

        /** The player asked for another run. */
        record Again() implements Exit {}

        /** The game threw. */
        record Crashed(Throwable cause) implements Exit {}
    }

    /** The match so far, about once a second and whenever it pauses. */
    default void journal(Recording<?, ?> soFar) {}

    /** Whether the player may leave in mid-match, to take it up later from the journal. */
    default boolean suspends() {
        return false;
    }

    /** Whether aborting a task's game would cost the ship anything just now. */
    default boolean abortHasPenalty() {
        return false;
    }

    /** Whether a result that failed to save in this way may yet be saved, so that it is worth sending again. */
    default boolean maySaveLater(Throwable failure) {
        return false;
    }

    /** Takes the finished match. The same recording may be sent again after a failure. */
    default CompletableFuture<ResultReport> settle(Recording<?, ?> finished) {
        return CompletableFuture.completedFuture(ResultReport.EMPTY);
    }

    /** The player has asked to keep a picture that the game gave them. */
    default void keep(Image keepsake) {}

    void closed(Exit exit);
}
