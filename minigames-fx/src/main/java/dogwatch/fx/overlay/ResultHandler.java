package dogwatch.fx.overlay;

import dogwatch.sim.engine.Recording;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.image.Image;

/** Receives a match's progress and result from the overlay. It runs on the FX thread, so must not block. */
public interface ResultHandler {
    /** Why the overlay closed. */
    sealed interface Exit {
        /** The player left the briefing; nothing was played. */
        record Declined() implements Exit {}

        /** The result card was dismissed, the player stopped watching, or the match was suspended. */
        record Done() implements Exit {}

        /** The player asked for another run. */
        record Again() implements Exit {}

        /** The game threw an exception. */
        record Crashed(Throwable cause) implements Exit {}
    }

    /** Receives the recording so far, about once a second and whenever the match pauses. */
    default void journal(Recording<?, ?> soFar) {}

    /** Returns whether the player may leave in mid-match and resume later from the journal. */
    default boolean suspends() {
        return false;
    }

    /** Returns what the briefing says about the ship's time during the game, if the game is played on watch. */
    default Optional<String> shipTimeNote() {
        return Optional.empty();
    }

    /** Returns whether aborting a task's game would currently cost the ship anything. */
    default boolean abortHasPenalty() {
        return false;
    }

    /** Returns whether a save that failed in this way may succeed later, and so is worth retrying. */
    default boolean maySaveLater(Throwable failure) {
        return false;
    }

    /** Submits the finished match. The same recording may be sent again after a failure. */
    default CompletableFuture<ResultReport> submit(Recording<?, ?> finished) {
        return CompletableFuture.completedFuture(ResultReport.EMPTY);
    }

    /** Saves a picture from the game that the player has asked to keep. */
    default void savePicture(Image keepsake) {}

    void closed(Exit exit);
}
