package dogwatch.sim.offwatch;

import dogwatch.sim.engine.Game;
import java.util.List;

/**
 * A game that takes from the stores and gives to them. Its usual options hold a loaned kit, for practice and for tasks.
 * Its usual seating has one player. The rules take the real one from the setup, as {@link Party} arranges it.
 */
public interface DeckGame<O, A, V> extends Game<O, A, V> {
    /** Returns the options for a game started from the deck. The input is always of this game's own kind. */
    O options(int difficulty, ActivityInput activityInput);

    /**
     * Returns what has been used and gained so far, given the first seat's view. It never uses more than the kit held.
     */
    ActivityYield yieldOf(V view);

    default List<Party> parties() {
        return List.of(Party.ALONE);
    }

    /** Whether its partial outcome is a level match. Otherwise that is a narrow loss. */
    default boolean canBeDrawn() {
        return false;
    }

    /** Whether a lone player's game takes only half the screen, beside the deck. Its board must then fit there. */
    default boolean sharesScreen() {
        return false;
    }
}
