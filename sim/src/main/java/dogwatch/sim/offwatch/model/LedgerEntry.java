package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Recipe;

/** One line of the ledger. Nothing is gained or lost without one. */
public record LedgerEntry(long at, Cause cause, Asset asset, int change) {
    /** The reason for a gain or a loss. */
    public enum Cause {
        ISSUED,
        WAGES,
        BOUGHT,
        SOLD,
        USED,
        WON,
        WAGERED,
        LOOTED,
        EATEN,
        SHARED,
        THROWN_OUT,
        REPAIR
    }

    /** What was gained or lost. */
    public sealed interface Asset {}

    /** One person's purse. */
    @StoredAs("credits")
    public record Credits(PersonId of) implements Asset {}

    /** An item that the ship owns, whether in the stores or reserved for a game. */
    @StoredAs("stored")
    public record Stored(Item item) implements Asset {}

    /** Meals in the larder. */
    @StoredAs("cooked")
    public record Cooked(Recipe recipe) implements Asset {}
}
