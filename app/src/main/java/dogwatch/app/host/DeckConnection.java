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

/** All that a console needs of the deck, whether the voyage is in this process or on another machine. */
public interface DeckConnection {
    /**
     * A game that somebody wants to begin.
     *
     * @param second whether they are the console's second player
     * @param speed the game speed in percent
     */
    record Wish(
            boolean second,
            Activity pursuit,
            Party party,
            int speed,
            @Nullable SongChoice booking) {
        /** For a game that takes no song. */
        public Wish(boolean second, Activity pursuit, Party party, int speed) {
            this(second, pursuit, party, speed, null);
        }
    }

    /** A visit that the console may now play: its setup, and its moves if it has been played before. */
    record OpenVisit(OpenActivity visit, RecordedMatch<?, ?, ?> soFar) {}

    CompletableFuture<DeckView> look();

    /** Answers with the deck after it, or fails with a {@link RefusedException}. */
    CompletableFuture<DeckView> order(boolean second, DeckCommand order);

    /** Sets the kit aside and deals the board. */
    CompletableFuture<OpenVisit> begin(Wish wish);

    CompletableFuture<OpenVisit> resume(int visitId);

    CompletableFuture<Void> journal(OpenVisit visit, Recording<?, ?> soFar);

    /** The recording is written out off the caller's thread. Sent again, it changes nothing and gets the same answer. */
    CompletableFuture<Receipt> settle(int visitId, Supplier<String> recording);

    /** Closes a visit with no result. Whatever its journal shows to have been used stays lost. */
    CompletableFuture<Void> giveUp(int visitId);
}
