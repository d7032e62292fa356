package dogwatch.sim.offwatch.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An off-watch game that has been begun and not yet settled.
 *
 * @param by the person in the first seat
 * @param kit the items reserved from the stores
 * @param purses the credits reserved from each person, in seat order
 * @param begunAt the deck's time when it began, which decides what the game treats as rotten
 * @param guest present if the second player is at another console
 */
public record OpenActivity(
        int id,
        PersonId by,
        Activity pursuit,
        int difficulty,
        Stock kit,
        List<Integer> purses,
        long begunAt,
        @Nullable Guest guest) {
    /**
     * The person in the second seat of a game between consoles.
     *
     * @param matchId the name by which consoles know the match
     * @param left the names of the players who have aborted it
     */
    public record Guest(PersonId who, String matchId, List<String> left) {}

    public OpenActivity withGuest(Guest next) {
        return new OpenActivity(id, by, pursuit, difficulty, kit, purses, begunAt, next);
    }

    /** Whether it is played between two consoles, and so is run by the host. */
    public boolean shared() {
        return guest != null;
    }

    /** The person in a seat. */
    public PersonId in(int seat) {
        PersonId second = guest == null ? by.partner() : guest.who();
        return seat == 0 ? by : second;
    }
}
