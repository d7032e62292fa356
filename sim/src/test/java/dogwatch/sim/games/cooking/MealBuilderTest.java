package dogwatch.sim.games.cooking;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingView.Piece;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MealBuilderTest {
    private static final CookingOptions OPTIONS = CookTable.GAME.options(3);

    private static Piece piece(Item item, boolean rotten, double secondsOver) {
        CookingOptions.Food food = OPTIONS.foodOf(item);
        return new Piece(
                0,
                new Portion(item, rotten),
                food,
                new AirborneFood(Vec.ZERO, Vec.ZERO, food.radius()),
                food.cookSeconds() + secondsOver,
                1,
                true);
    }

    private static Meal meal(Piece... served) {
        return new MealBuilder(List.of(served), served.length, OPTIONS.timing()).meal();
    }

    @Test
    void biggerFishMakeABiggerMeal() {
        assertThat(Item.of(Item.Kind.FISH).stream()
                        .map(fish -> meal(piece(fish, false, 0)).hunger()))
                .containsExactly(25, 33, 47, 73);
    }

    @Test
    void onlyBurntOrRottenFoodDoesHarm() {
        assertThat(meal(piece(Item.MEAT, false, 4.9), piece(Item.MEAT, false, -9))
                        .harm())
                .isZero();
        assertThat(meal(piece(Item.MEAT, false, 5)).harm()).isEqualTo(8);
        assertThat(meal(piece(Item.MEAT, true, 0)).harm()).isEqualTo(15);
    }

    @Test
    void aLostPieceCountsAgainstTheQualityAndIsNoPartOfTheRecipe() {
        Meal meal = new MealBuilder(List.of(piece(Item.POTATO, false, 0)), 2, OPTIONS.timing()).meal();

        assertThat(meal.recipe()).isEqualTo(Recipe.CHIPS);
        assertThat(meal.quality()).isEqualTo(50);
    }

    @Property(seed = "1")
    void everyMealIsInRangeAndOnlyAGoodOneGainsValue(@ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int count) {
        Rng rng = new Rng(seed);
        double care = rng.between(0, 8);
        Piece[] served = Stream.generate(
                        () -> piece(rng.pick(OPTIONS.foods()).item(), rng.chance(0.1), rng.between(-care, care)))
                .limit(count)
                .toArray(Piece[]::new);
        double worth = Stream.of(served)
                .mapToInt(piece -> piece.portion().item().worth())
                .sum();
        Meal meal = meal(served);

        assertThat(meal.hunger()).isBetween(20, 90);
        assertThat(meal.shelfMinutes()).isBetween(30, 120);
        assertThat(meal.harm()).isBetween(0, 40);
        if (meal.harm() > 0 || meal.quality() <= 50) {
            assertThat(meal.price() / worth).isLessThan(1);
        } else if (meal.quality() >= 90) {
            assertThat(meal.price() / worth).isBetween(1.5, 2.5);
        }
    }
}
