package dogwatch.sim.games.cooking;

import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Recipe;

/** What the cook can do. All but the last come before the fire is lit. */
public sealed interface CookAction {
    /** Takes one ingredient from the shelf. */
    record Add(Item item, boolean rotten) implements CookAction {}

    /** Puts back the one at this place on the board, counted from 0. */
    record PutBack(int place) implements CookAction {}

    /** Clears the board, and lays out one sound ingredient for each line of a known recipe. */
    record Follow(Recipe recipe) implements CookAction {}

    /** Lights the fire, which uses up all that was chosen. */
    record Begin() implements CookAction {}

    /** Puts the middle of the pan here, in the units of {@link Stove}, or as near as it fits. */
    record MovePan(double x) implements CookAction {}
}
