package dogwatch.sim.games.cooking;

import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Recipe;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Works out which recipes can be made from a kit. */
public record Pantry(CookingOptions options) {
    /** Returns the cheapest fresh ingredient for each of the recipe's foodstuffs, or empty if any is lacking. */
    public Optional<List<Portion>> layOut(Recipe recipe) {
        List<Portion> portions = recipe.foodstuffs().stream()
                .flatMap(foodstuff ->
                        sound(foodstuff).stream()
                                .min(Comparator.comparingInt(
                                        goods -> goods.item().worth()))
                                .stream())
                .map(Portion::of)
                .toList();
        return portions.isEmpty() || portions.size() < recipe.foodstuffs().size()
                ? Optional.empty()
                : Optional.of(portions);
    }

    public List<Goods> sound(Recipe.Foodstuff foodstuff) {
        return sound().stream()
                .filter(goods -> Recipe.Foodstuff.of(goods.item()) == foodstuff)
                .toList();
    }

    List<Goods> sound() {
        return options.kit().stream().filter(goods -> !goods.rotten()).toList();
    }

    /** Returns the known recipes for which the kit has enough fresh food. */
    List<Recipe> withinReach() {
        return options.known().stream()
                .filter(recipe -> layOut(recipe).isPresent())
                .toList();
    }

    /** Returns how many of the kit's fresh ingredients belong in the recipe. Anything belongs in stew. */
    int stockFor(Recipe recipe) {
        return sound().stream()
                .filter(goods -> belongs(goods, recipe))
                .mapToInt(Goods::count)
                .sum();
    }

    static boolean belongs(Goods goods, Recipe recipe) {
        return recipe == Recipe.STEW || recipe.foodstuffs().contains(Recipe.Foodstuff.of(goods.item()));
    }
}
