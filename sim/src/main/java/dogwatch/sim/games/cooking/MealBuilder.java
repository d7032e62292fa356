package dogwatch.sim.games.cooking;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.games.cooking.CookingView.Piece;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import java.util.List;

/**
 * Turns what has reached the plate into a meal.
 *
 * @param chosen how many ingredients there were; any that is not on the plate counts against the quality
 */
record MealBuilder(List<Piece> served, int chosen, CookingOptions.Timing timing) {
    private static final double ROTTEN_MERIT = 0.3;
    private static final int BURNT_HARM = 8;
    private static final int ROTTEN_HARM = 15;
    private static final int MOST_HARM = 40;

    private static final int BASE_HUNGER = 15;
    private static final int LEAST_HUNGER = 20;
    private static final int MOST_HUNGER = 90;

    /** The share of its fill that the worst-cooked piece still gives. */
    private static final double POOR_FILL = 0.4;

    private static final int SHORTEST_SHELF = 30;
    private static final int LONGEST_SHELF = 120;

    /** Ingredients that keep this long give a meal the longest life. */
    private static final long LASTING_MILLIS = Item.POTATO.freshMillis();

    /**
     * A perfect stew's price, in multiples of its ingredients' worth. Each foodstuff of a recipe adds {@code
     * MARKUP_STEP}.
     */
    private static final double STEW_MARKUP = 1.9;

    private static final double MARKUP_STEP = 0.12;
    private static final double HARMFUL_MARKUP = 0.5;

    static double freshness(Portion portion) {
        return portion.rotten() ? ROTTEN_MERIT : 1;
    }

    Meal meal() {
        Recipe recipe = Portion.recipeOf(served.stream().map(Piece::portion).toList());
        double quality = served.stream().mapToDouble(this::merit).sum() / chosen;
        int harm = Math.min(MOST_HARM, served.stream().mapToInt(this::harm).sum());
        return new Meal(
                recipe,
                (int) Math.round(Meal.FULL * quality),
                hunger(),
                shelfMinutes(quality),
                price(recipe, quality, harm),
                harm);
    }

    private double merit(Piece piece) {
        return Doneness.merit(piece.secondsOver(), timing) * freshness(piece.portion());
    }

    private int harm(Piece piece) {
        return (piece.doneness(timing) == Doneness.BURNT ? BURNT_HARM : 0)
                + (piece.portion().rotten() ? ROTTEN_HARM : 0);
    }

    private int hunger() {
        double fill = served.stream()
                .mapToDouble(piece -> piece.food().fill() * Numbers.lerp(POOR_FILL, 1, merit(piece)))
                .sum();
        return (int) Math.round(Numbers.clamp(BASE_HUNGER + fill, LEAST_HUNGER, MOST_HUNGER));
    }

    private int shelfMinutes(double quality) {
        if (served.stream().anyMatch(piece -> piece.portion().rotten())) {
            return SHORTEST_SHELF;
        }
        double keeps = served.stream()
                .mapToLong(piece -> piece.portion().item().freshMillis())
                .average()
                .orElseThrow();
        return (int)
                Math.round(Numbers.lerp(SHORTEST_SHELF, LONGEST_SHELF, quality * Math.min(1, keeps / LASTING_MILLIS)));
    }

    private int price(Recipe recipe, double quality, int harm) {
        int worth = served.stream()
                .mapToInt(piece -> piece.portion().item().worth())
                .sum();
        double markup = (STEW_MARKUP + MARKUP_STEP * recipe.foodstuffs().size()) * quality * Math.sqrt(quality);
        double price = worth * (harm > 0 ? Math.min(markup, HARMFUL_MARKUP) : markup);
        // Rounding must not lift a poor meal to the worth of its ingredients, nor a fine one past the greatest markup.
        return (int) (price < worth ? Math.floor(price) : Math.ceil(price - 0.5));
    }
}
