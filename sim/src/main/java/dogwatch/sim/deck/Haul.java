package dogwatch.sim.deck;

import dogwatch.sim.deck.cup.Cup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game has done to the stores so far.
 *
 * @param used gone from the kit for good, even if the game is aborted
 * @param gained brought home unless the game is aborted, as are the meals
 * @param credits how each patron's purse has changed, with a bet that is still open counted as lost. An abort keeps only a loss
 * @param stable the racing animals as they now stand; empty for no change
 * @param cup the Keggley Cup as it stands after a finished cup match; null for no change
 */
public record Haul(
        List<Goods> used,
        List<Goods> gained,
        List<Meal> meals,
        List<Integer> credits,
        List<Racer> stable,
        @Nullable Cup cup) {
    public static final Haul NONE = new Haul(List.of(), List.of(), List.of());

    public Haul {
        used = Goods.merged(used);
        gained = Goods.merged(gained);
        meals = List.copyOf(meals);
        credits = List.copyOf(credits);
        stable = List.copyOf(stable);
    }

    public Haul(List<Goods> used, List<Goods> gained, List<Meal> meals) {
        this(used, gained, meals, List.of(), List.of());
    }

    public Haul(List<Goods> used, List<Goods> gained, List<Meal> meals, List<Integer> credits, List<Racer> stable) {
        this(used, gained, meals, credits, stable, null);
    }

    public static Haul ofCup(Cup cup) {
        return new Haul(List.of(), List.of(), List.of(), List.of(), List.of(), cup);
    }

    public static Haul ofCredits(List<Integer> credits, List<Racer> stable) {
        return new Haul(List.of(), List.of(), List.of(), credits, stable);
    }
}
