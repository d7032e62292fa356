package dogwatch.sim.games.liarsdice;

import java.util.Collections;
import java.util.List;

/** A claim that at least this many of all the dice on the table show a face. */
public record Bid(int quantity, int face) {
    public static final int FACES = 6;
    /** The number of dice under each cup. */
    public static final int HAND = 5;

    public boolean beats(Bid other) {
        return quantity > other.quantity || (quantity == other.quantity && face > other.face);
    }

    /** Returns the lowest bid on the given face that beats this one. */
    public Bid raisedTo(int wanted) {
        return new Bid(wanted > face ? quantity : quantity + 1, wanted);
    }

    public Bid next() {
        return raisedTo(face % FACES + 1);
    }

    public int countIn(List<Integer> dice) {
        return Collections.frequency(dice, face);
    }
}
