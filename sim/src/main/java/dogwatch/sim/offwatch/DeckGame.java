package dogwatch.sim.offwatch;

import dogwatch.sim.engine.Game;
import java.util.List;

/**
 * A game that takes from the stores and gives to them. Its usual options hold a loaned kit, for practice and for tasks.
 * Its usual seating has one player. The rules take the real one from the setup, as {@link Party} arranges it.
 */
public interface DeckGame<O, A, V> extends Game<O, A, V> {
    /** For a visit from the deck. The outing is always of this game's own kind. */
    O options(int difficulty, ActivityInput activityInput);

    /** As of this view, which is the first seat's. It never uses more than the kit held. */
    ActivityYield haul(V view);

    default List<Party> parties() {
        return List.of(Party.ALONE);
    }

    /** Whether its partial outcome is a level match. Otherwise that is a narrow loss. */
    default boolean canBeDrawn() {
        return false;
    }

    /** Whether one who plays it alone leaves half the screen to the deck. Its board must then fit there. */
    default boolean sharesScreen() {
        return false;
    }
}
