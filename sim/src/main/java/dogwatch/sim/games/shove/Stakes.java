package dogwatch.sim.games.shove;

import dogwatch.sim.contract.Message;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The money on the table.
 *
 * @param purses what each person brought, in seat order
 * @param limit the greatest wager; 0 when a purse is empty, and the game is then for no stake
 * @param offered what one of two people has named, until the other agrees
 * @param wager what each side has put in
 */
public record Stakes(
        List<Integer> purses, int limit, @Nullable Integer offered, int wager) {
    static Stakes open(ShoveOptions options, boolean rivals) {
        List<Integer> purses = rivals ? List.of(options.purse(), options.rivalPurse()) : List.of(options.purse());
        int limit = Math.min(options.purse(), rivals ? options.rivalPurse() : options.hostLimit());
        return new Stakes(purses, limit, null, 0);
    }

    public OptionalInt offer() {
        return offered == null ? OptionalInt.empty() : OptionalInt.of(offered);
    }

    public boolean rivals() {
        return purses.size() > 1;
    }

    /** Returns why the wager cannot be made, or empty if it can. */
    public Optional<Message> objection(int credits) {
        int smallest = Collections.min(purses);
        if (credits > smallest) {
            return Optional.of(Message.of(rivals() ? "refused.smaller_purse" : "refused.purse", smallest));
        } else if (credits > limit) {
            return Optional.of(Message.of("refused.limit", limit));
        }
        return credits < Math.min(1, limit) ? Optional.of(Message.of("refused.too_little")) : Optional.empty();
    }

    Stakes offering(int credits) {
        return new Stakes(purses, limit, credits, 0);
    }

    Stakes agreed(int credits) {
        return new Stakes(purses, limit, null, credits);
    }
}
