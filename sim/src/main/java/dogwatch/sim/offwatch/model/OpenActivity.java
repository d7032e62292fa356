package dogwatch.sim.offwatch.model;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An off-watch game that has been begun and not yet settled.
 *
 * @param by the person in the first seat
 * @param kit the items reserved from the stores
 * @param purses the credits reserved from each person, in seat order
 * @param begunAt the deck's time when it began, which decides what the game treats as rotten
 * @param guest the person in the second seat, if they play from another console
 */
public record OpenActivity(
        int id,
        PersonId by,
        Activity pursuit,
        int difficulty,
        Stock kit,
        List<Integer> purses,
        long begunAt,
        @Nullable PersonId guest) {
    /** Whether it is played between two consoles, and so is run by the host. */
    public boolean shared() {
        return guest != null;
    }

    /** The person in a seat. */
    public PersonId in(int seat) {
        return seat == 0 ? by : requireNonNullElse(guest, by.partner());
    }
}
