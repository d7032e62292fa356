package dogwatch.sim.offwatch.model;

import java.util.List;

/**
 * An off-watch game that has been begun and not yet settled.
 *
 * @param by the person in the first seat
 * @param kit the items reserved from the stores
 * @param purses the credits reserved from each person, in seat order
 * @param begunAt the deck's time when it began, which decides what the game treats as rotten
 */
public record OpenActivity(
        int id, PersonId by, Activity pursuit, int difficulty, Stock kit, List<Integer> purses, long begunAt) {
    /** The person in a seat. */
    public PersonId in(int seat) {
        return seat == 0 ? by : by.partner();
    }
}
