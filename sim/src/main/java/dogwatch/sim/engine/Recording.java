package dogwatch.sim.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recorded match: its setup and its moves.
 *
 * @param ticks how far the match had run
 * @param ending null while the match is still in progress
 */
public record Recording<O, A>(
        Setup<O> setup,
        List<Entry<A>> entries,
        int ticks,
        @Nullable Ending ending) {
    public Recording {
        entries = List.copyOf(entries);
    }

    /** One entry in a recording: a move or a checkpoint. */
    public sealed interface Entry<A> {
        int tick();
    }

    /** An action that was sent to the rules, whether or not they accepted it. */
    public record Move<A>(int tick, Seat seat, A action) implements Entry<A> {}

    /** The fingerprint of the state at a tick. */
    public record Checkpoint<A>(int tick, String digest) implements Entry<A> {}
}
