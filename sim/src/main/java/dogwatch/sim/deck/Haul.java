package dogwatch.sim.deck;

import java.util.List;

/**
 * What a game has done to the stores so far.
 *
 * @param used gone from the kit for good, even if the game is aborted
 * @param gained brought home unless the game is aborted, as are the meals
 */
public record Haul(List<Goods> used, List<Goods> gained, List<Meal> meals) {
    public static final Haul NONE = new Haul(List.of(), List.of(), List.of());

    public Haul {
        used = Goods.merged(used);
        gained = Goods.merged(gained);
        meals = List.copyOf(meals);
    }
}
