package dogwatch.sim.games.cooking;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import dogwatch.sim.games.cooking.CookingView.Finished;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Marks a dish for its quality and for its ambition, which is judged against the best that the kit and the book allowed. */
record CookingGrader(CookingOptions options) {
    /** The share of ambition that is for the number of ingredients. The rest is for the recipe. */
    private static final double FOR_QUANTITY = 0.6;

    private static final int CLOSE_MARKS = 6;

    int mark(List<Portion> chosen, int quality) {
        double ambition = Math.min(1, effort(Portion.recipeOf(chosen), chosen.size()) / effort(hardest()));
        return (int) Math.round(quality * Numbers.lerp(options.marking().plainShare(), 1, ambition));
    }

    int bestMark(List<Portion> chosen) {
        return chosen.isEmpty()
                ? 0
                : mark(chosen, (int) Math.round(Meal.FULL
                        * chosen.stream()
                                .mapToDouble(MealBuilder::freshness)
                                .average()
                                .orElseThrow()));
    }

    /** Returns the most ambitious known recipe that the kit allows, or else stew. */
    Recipe hardest() {
        return Stream.concat(new Pantry(options).withinReach().stream(), Stream.of(Recipe.STEW))
                .max(Comparator.comparingDouble(this::effort))
                .orElseThrow();
    }

    /** Returns the recipe's ambition when it is made with all the fresh food that belongs in it. */
    double effort(Recipe recipe) {
        return effort(recipe, Math.max(1, new Pantry(options).stockFor(recipe)));
    }

    private double effort(Recipe recipe, int portions) {
        CookingOptions.Marking marking = options.marking();
        double quantity = Math.min(1, (double) portions / marking.fullPan());
        double variety = Math.min(1, (double) recipe.foodstuffs().size() / marking.fullRecipe());
        return Numbers.lerp(variety, quantity, FOR_QUANTITY);
    }

    Result judge(List<Portion> chosen, List<Finished> finished, @Nullable Meal meal) {
        if (meal == null) {
            return Result.graded(Outcome.FAILURE, 0, Message.of("cooking.reason.nothing_served"));
        }
        CookingOptions.Marking marking = options.marking();
        int mark = mark(chosen, meal.quality());
        long served = finished.stream().filter(Finished::served).count();
        Message reason = mark < meal.quality()
                ? Message.of("cooking.reason.plain", served, chosen.size(), meal.quality(), mark, marking.success())
                : Message.of("cooking.reason.served", served, chosen.size(), meal.quality(), marking.success());
        if (mark >= marking.success()) {
            return Result.graded(Outcome.SUCCESS, share(mark, marking.success(), Meal.FULL), reason);
        }
        Result result = mark >= marking.partial()
                ? Result.graded(Outcome.PARTIAL, share(mark, marking.partial(), marking.success()), reason)
                : Result.graded(Outcome.FAILURE, share(mark, 0, marking.partial()), reason);
        int missing = marking.success() - mark;
        return missing <= CLOSE_MARKS ? result.withNearMiss(Message.of("cooking.near.marks", missing)) : result;
    }

    private static double share(int mark, int from, int to) {
        return (double) (mark - from) / (to - from);
    }
}
