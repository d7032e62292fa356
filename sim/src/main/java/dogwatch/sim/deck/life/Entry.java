package dogwatch.sim.deck.life;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Recipe;

/** One line of the ledger. Nothing is gained or lost without one. */
public record Entry(long at, Cause cause, Asset asset, int change) {
    /** Why. */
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

    /** What is counted. */
    public sealed interface Asset {}

    /** One person's purse. */
    @StoredAs("credits")
    public record Credits(Who of) implements Asset {}

    /** The ship's, whether in the stores or set aside for a game. */
    @StoredAs("stored")
    public record Stored(Item item) implements Asset {}

    /** Meals in the larder. */
    @StoredAs("cooked")
    public record Cooked(Recipe recipe) implements Asset {}
}
