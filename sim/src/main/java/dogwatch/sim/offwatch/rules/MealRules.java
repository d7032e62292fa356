package dogwatch.sim.offwatch.rules;

import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.StoredMeal;

/** The effects of eating and sharing meals. */
public final class MealRules {
    /** The largest share of stress that meals can take off. */
    public static final double MOST_CALM = 0.6;

    /** The least quality at which a shared meal earns charisma. */
    public static final int FINE_QUALITY = 60;

    private static final double CALM_OF_A_PERFECT_MEAL = 0.5;
    /** The hunger that a meal must satisfy to calm fully. A smaller meal calms in proportion. */
    private static final double SQUARE_MEAL = 50;

    private static final int LEAST_APPETITE = 10;
    private static final int QUALITY_PER_MORALE_EATEN = 25;
    private static final int QUALITY_PER_MORALE_SHARED = 10;
    private static final int HARM_PER_MORALE = 5;

    private MealRules() {}

    /** Returns the share of stress that eating the meal would take off. */
    public static double calmOf(StoredMeal storedMeal, long now) {
        Meal meal = storedMeal.meal();
        return storedMeal.harm(now) > 0
                ? 0
                : CALM_OF_A_PERFECT_MEAL * meal.quality() / Meal.FULL * Math.min(1, meal.hunger() / SQUARE_MEAL);
    }

    static void eat(OffWatchTransaction deck, PersonId personId, int id) {
        Shipmate eater = deck.person(personId);
        if (eater.hunger() < LEAST_APPETITE) {
            throw deck.refusal("deck.refused.full");
        }
        StoredMeal storedMeal = deck.removeDish(id, LedgerEntry.Cause.EATEN);
        long now = deck.state().now();
        deck.set(eater.withHunger(Math.max(0, eater.hunger() - storedMeal.meal().hunger()))
                .withHealth(Math.max(0, eater.health() - storedMeal.harm(now)))
                .withCalm(Math.min(MOST_CALM, eater.calm() + calmOf(storedMeal, now))));
        deck.changeMorale(moraleOf(storedMeal, now, QUALITY_PER_MORALE_EATEN));
    }

    static void share(OffWatchTransaction deck, PersonId personId, int id) {
        StoredMeal storedMeal = deck.removeDish(id, LedgerEntry.Cause.SHARED);
        long now = deck.state().now();
        deck.changeMorale(moraleOf(storedMeal, now, QUALITY_PER_MORALE_SHARED));
        Shipmate host = deck.person(personId);
        if (storedMeal.harm(now) == 0
                && storedMeal.meal().quality() >= FINE_QUALITY
                && host.charm() < Shipmate.MOST_CHARM) {
            deck.set(host.withCharm(host.charm() + deck.claimBenefit(Benefit.CHARISMA, 1)));
        }
    }

    private static int moraleOf(StoredMeal storedMeal, long now, int qualityPerPoint) {
        return storedMeal.harm(now) > 0
                ? Math.floorDiv(-storedMeal.harm(now), HARM_PER_MORALE)
                : storedMeal.meal().quality() / qualityPerPoint;
    }
}
