package dogwatch.sim.games.shove;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.engine.Direction;
import java.util.List;

/** What a player can do in Dice and Shove. */
public sealed interface ShoveAction {
    /** Names the stake. Between two people it is an offer, which the other accepts by naming the same. */
    @StoredAs("wager")
    record Wager(int credits) implements ShoveAction {}

    /** Throws the die. */
    @StoredAs("roll")
    record Roll() implements ShoveAction {}

    /** Moves the X. With no steps, it stays put. */
    @StoredAs("go")
    record Go(List<Direction> steps) implements ShoveAction {
        public Go {
            steps = List.copyOf(steps);
        }
    }
}
