package dogwatch.sim.deck.life;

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
    public record Credits(Who of) implements Asset {}

    /** The ship's, whether in the stores or set aside for a game. */
    public record Stored(Item item) implements Asset {}

    /** Meals in the larder. */
    public record Cooked(Recipe recipe) implements Asset {}
}
