package dogwatch.sim.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match as its setup and moves.
 *
 * @param ticks how far the match had run
 * @param ending absent while the match is still open
 */
public record Recording<O, A>(
        Setup<O> setup,
        List<Entry<A>> entries,
        int ticks,
        @Nullable Ending ending) {
    public Recording {
        entries = List.copyOf(entries);
    }

    /** One line of the recording. */
    public sealed interface Entry<A> {
        int tick();
    }

    /** An action that was offered to the rules, whether or not they took it. */
    public record Move<A>(int tick, Seat seat, A action) implements Entry<A> {}

    /** The fingerprint of the state at a tick. */
    public record Checkpoint<A>(int tick, String digest) implements Entry<A> {}
}
