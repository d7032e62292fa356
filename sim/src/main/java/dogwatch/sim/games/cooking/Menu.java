package dogwatch.sim.games.cooking;

import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Recipe;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a bot decides to cook: one of the most ambitious dishes that its kit allows. */
final class Menu {
    private Menu() {}

    static List<Portion> plan(CookOptions options, Rng rng) {
        Pantry pantry = new Pantry(options);
        Critic critic = new Critic(options);
        Recipe recipe = rng.shuffled(pantry.withinReach()).stream()
                .filter(each -> critic.effort(each) == critic.effort(critic.hardest()))
                .findFirst()
                .orElse(Recipe.STEW);
        List<Goods> usable = pantry.sound().isEmpty() ? options.kit() : pantry.sound();
        List<Portion> stock = rng.shuffled(usable.stream()
                .filter(goods -> Pantry.belongs(goods, recipe))
                .flatMap(goods ->
                        Collections.nCopies(Math.min(goods.count(), CookOptions.MOST_PORTIONS), Portion.of(goods))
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
