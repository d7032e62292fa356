package dogwatch.sim.offwatch.model;

import java.util.List;

/**
 * A game that has been begun and not yet settled.
 *
 * @param by the person in the first seat
 * @param kit set aside from the stores
 * @param purses the credits set aside from each person, in seat order
 * @param begunAt the voyage's time then, as of which the game was told what is rotten
 */
public record OpenActivity(
        int id, PersonId by, Activity pursuit, int difficulty, Stock kit, List<Integer> purses, long begunAt) {
    /** The person in a seat. */
    public PersonId in(int seat) {
        return seat == 0 ? by : by.partner();
    }
}
