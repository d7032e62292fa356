package dogwatch.app.host;

import dogwatch.app.format.ResultExport;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.port.ShipPort;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.ship.model.ShipEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A console's access to a ship, whether that is in this process or on another machine. */
public interface ShipConnection extends ShipPort {
    /** Whether the ship is this console's alone, and so runs only while the console gives it time. */
    boolean solo();

    /** Whether the game master's commands will be obeyed. */
    boolean master();

    DeckConnection deck();

    CampaignConnection campaign();

    /** Advances a solo ship's clock. */
    CompletableFuture<Void> elapse(long millis);

    /** Saves the ship at once, for when the player may be about to leave. */
    CompletableFuture<Void> save();

    CompletableFuture<OpenAttempt> open(String taskId, String name, Player player);

    /**
     * Opens a task's game, as {@link #open} does. A host in this process first passes a new attempt to {@code early}, on
     * its own thread, so that the briefing can be built while the attempt is stored. The attempt holds only if the
     * future then succeeds.
     */
    default CompletableFuture<OpenAttempt> openEarly(
            String taskId, String name, Player player, Consumer<OpenAttempt> early) {
        return open(taskId, name, player);
    }

    CompletableFuture<Void> journal(OpenAttempt attempt, Recording<?, ?> soFar);

    CompletableFuture<Void> release(OpenAttempt attempt);

    /** Submits a finished attempt, and returns the events that its result caused. */
    CompletableFuture<List<ShipEvent>> settle(OpenAttempt attempt, Recording<?, ?> finished);

    CompletableFuture<RecordedMatch<?, ?, ?>> recording(String watchId, String attemptId);

    /** Returns one of the pictures or sounds of that watch's scenario. The crew get only those that have been shown. */
    CompletableFuture<MediaFile> media(String watchId, String name);

    CompletableFuture<String> export(String watchId, ResultExport.Format format);
}
