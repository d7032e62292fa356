package dogwatch.sim.offwatch;

import static dogwatch.sim.offwatch.Recipe.Foodstuff.CARROT;
import static dogwatch.sim.offwatch.Recipe.Foodstuff.FISH;
import static dogwatch.sim.offwatch.Recipe.Foodstuff.MEAT;
import static dogwatch.sim.offwatch.Recipe.Foodstuff.ONION;
import static dogwatch.sim.offwatch.Recipe.Foodstuff.PEPPER;
import static dogwatch.sim.offwatch.Recipe.Foodstuff.POTATO;
import static dogwatch.sim.offwatch.Recipe.Foodstuff.TOMATO;

import java.util.List;
import java.util.stream.Stream;

/** A dish, picked by the set of foodstuffs that went into it. */
public enum Recipe {
    /** The result of any set of ingredients that is not listed. */
    STEW(),
    CHIPS(POTATO),
    GRILLED_FISH(FISH),
    STEAK(MEAT),
    HASH(POTATO, ONION),
    SALSA(TOMATO, PEPPER),
    CARROT_SOUP(CARROT, ONION),
    FISH_AND_CHIPS(FISH, POTATO),
    PEPPER_STEAK(MEAT, PEPPER),
    RATATOUILLE(TOMATO, ONION, PEPPER),
    CHOWDER(FISH, POTATO, ONION),
    COTTAGE_PIE(MEAT, POTATO, CARROT),
    CHILLI(MEAT, TOMATO, PEPPER),
    FISH_CURRY(FISH, TOMATO, ONION, PEPPER),
    CAPTAINS_FEAST(FISH, MEAT, POTATO, CARROT, TOMATO);

    /** An ingredient as a recipe sees it: any fish will do. */
    public enum Foodstuff {
        POTATO,
        CARROT,
        ONION,
        TOMATO,
        PEPPER,
        FISH,
        MEAT;

        public static Foodstuff of(Item food) {
            return food.kind() == Item.Kind.FISH ? FISH : valueOf(food.name());
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<Foodstuff> foodstuffs;

    Recipe(Foodstuff... foodstuffs) {
        this.foodstuffs = List.of(foodstuffs);
    }

    public static Recipe of(List<Item> ingredients) {
        List<Foodstuff> set = ingredients.stream().map(Foodstuff::of).distinct().toList();
        return Stream.of(values())
                .filter(recipe -> recipe.foodstuffs.size() == set.size() && recipe.foodstuffs.containsAll(set))
                .findFirst()
                .orElse(STEW);
    }

    public List<Foodstuff> foodstuffs() {
        return foodstuffs;
    }
}
