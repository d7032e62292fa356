package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Recipe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Chooses what a bot cooks: one of the most ambitious dishes that its kit allows. */
final class DishPlanner {
    private DishPlanner() {}

    static List<Portion> plan(CookingOptions options, Rng rng) {
        Pantry pantry = new Pantry(options);
        CookingGrader grader = new CookingGrader(options);
        Recipe recipe = rng.shuffled(pantry.withinReach()).stream()
                .filter(each -> grader.effort(each) == grader.effort(grader.hardest()))
                .findFirst()
                .orElse(Recipe.STEW);
        List<Goods> usable = pantry.sound().isEmpty() ? options.kit() : pantry.sound();
        List<Portion> stock = rng.shuffled(usable.stream()
                .filter(goods -> Pantry.belongs(goods, recipe))
                .flatMap(goods ->
                        Collections.nCopies(Math.min(goods.count(), CookingOptions.MOST_PORTIONS), Portion.of(goods))
                                .stream())
                .toList());
        List<Portion> plan = new ArrayList<>();
        for (Recipe.Foodstuff foodstuff : recipe.foodstuffs()) {
            Portion portion = stock.stream()
                    .filter(each -> Recipe.Foodstuff.of(each.item()) == foodstuff)
                    .findFirst()
                    .orElseThrow();
            stock.remove(portion);
            plan.add(portion);
        }
        stock.stream()
                .limit(Math.max(0, options.marking().fullPan() - plan.size()))
                .forEach(plan::add);
        return plan;
    }
}
