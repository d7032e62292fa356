package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Direction;
import java.util.List;

/** What a player can do. */
public sealed interface ShoveAction {
    /** Names the stake. Between two people it is an offer, which the other takes by naming the same. */
    record Wager(int credits) implements ShoveAction {}

    /** Throws the die. */
    record Roll() implements ShoveAction {}

    /** Moves the X. With no steps, it stays put. */
    record Go(List<Direction> steps) implements ShoveAction {
        public Go {
            steps = List.copyOf(steps);
        }
    }
}
