package dogwatch.app.host;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.song.SongChoice;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A console's access to the deck, whether the host is in this process or on another machine. */
public interface DeckConnection {
    /**
     * A request to begin an off-watch game.
     *
     * @param second whether it comes from the console's second player
     * @param speed the game speed in percent
     */
    record ActivityRequest(
            boolean second,
            Activity pursuit,
            Party party,
            int speed,
            @Nullable SongChoice booking) {
        /** Creates a request for a game that needs no song. */
        public ActivityRequest(boolean second, Activity pursuit, Party party, int speed) {
            this(second, pursuit, party, speed, null);
        }
    }

    /** An open activity that the console may play, with its setup and any moves made so far. */
    record PlayableActivity(OpenActivity visit, RecordedMatch<?, ?, ?> soFar) {}

    CompletableFuture<DeckView> view();

    /** Applies a command and returns the updated deck, or fails with a {@link RefusedException}. */
    CompletableFuture<DeckView> order(boolean second, DeckCommand order);

    /** Begins an activity: reserves the items that it needs and creates the game's setup. */
    CompletableFuture<PlayableActivity> begin(ActivityRequest wish);

    CompletableFuture<PlayableActivity> resume(int visitId);

    CompletableFuture<Void> journal(PlayableActivity visit, Recording<?, ?> soFar);

    /**
     * Submits a finished activity. The recording is serialised off the caller's thread. Repeating the call changes
     * nothing and returns the same receipt.
     */
    CompletableFuture<Receipt> settle(int visitId, Supplier<String> recording);

    /** Closes an activity without a result. Items that its journal shows were used are not returned. */
    CompletableFuture<Void> giveUp(int visitId);
}
