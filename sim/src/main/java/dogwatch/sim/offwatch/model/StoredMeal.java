package dogwatch.sim.offwatch.model;

import dogwatch.sim.offwatch.Meal;

/** A meal in the larder. */
public record StoredMeal(int id, Meal meal, long spoilsAt) {
    private static final int SPOILT_HARM = 25;

    public boolean spoilt(long now) {
        return now >= spoilsAt;
    }

    /** What eating it would cost in health. */
    public int harm(long now) {
        return meal.harm() + (spoilt(now) ? SPOILT_HARM : 0);
    }
}
