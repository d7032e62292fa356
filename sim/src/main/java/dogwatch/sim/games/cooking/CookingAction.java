package dogwatch.sim.games.cooking;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Recipe;

/** What the cook can do. All but the last come before the fire is lit. */
public sealed interface CookingAction {
    /** Takes one ingredient from the shelf. */
    @StoredAs("add")
    record Add(Item item, boolean rotten) implements CookingAction {}

    /** Puts back the ingredient at this index on the chopping board, counted from 0. */
    @StoredAs("put_back")
    record PutBack(int place) implements CookingAction {}

    /** Clears the board, and lays out one fresh ingredient for each foodstuff of a known recipe. */
    @StoredAs("follow")
    record Follow(Recipe recipe) implements CookingAction {}

    /** Lights the fire, which uses up all that was chosen. */
    @StoredAs("begin")
    record Begin() implements CookingAction {}

    /** Puts the middle of the pan here, in the units of {@link StoveLayout}, or as near as it fits. */
    @StoredAs("move_pan")
    record MovePan(double x) implements CookingAction {}
}
