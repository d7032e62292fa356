package dogwatch.sim.offwatch;

import dogwatch.sim.offwatch.cup.Cup;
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
public record ActivityYield(
        List<Goods> used,
        List<Goods> gained,
        List<Meal> meals,
        List<Integer> credits,
        List<RaceAnimal> stable,
        @Nullable Cup cup) {
    public static final ActivityYield NONE = new ActivityYield(List.of(), List.of(), List.of());

    public ActivityYield {
        used = Goods.merged(used);
        gained = Goods.merged(gained);
        meals = List.copyOf(meals);
        credits = List.copyOf(credits);
        stable = List.copyOf(stable);
    }

    public ActivityYield(List<Goods> used, List<Goods> gained, List<Meal> meals) {
        this(used, gained, meals, List.of(), List.of());
    }

    public ActivityYield(
            List<Goods> used, List<Goods> gained, List<Meal> meals, List<Integer> credits, List<RaceAnimal> stable) {
        this(used, gained, meals, credits, stable, null);
    }

    public static ActivityYield ofCup(Cup cup) {
        return new ActivityYield(List.of(), List.of(), List.of(), List.of(), List.of(), cup);
    }

    public static ActivityYield ofCredits(List<Integer> credits, List<RaceAnimal> stable) {
        return new ActivityYield(List.of(), List.of(), List.of(), credits, stable);
    }
}
