package dogwatch.sim.offwatch;

/**
 * A dish as it left the pan.
 *
 * @param quality from 0 to 100
 * @param hunger how much of a person's hunger, which runs from 0 to 100, it takes away
 * @param shelfMinutes how much ship time it keeps for
 * @param price what it is worth, in credits
 * @param harm how much of a person's health, which runs from 0 to 100, it costs to eat
 */
public record Meal(Recipe recipe, int quality, int hunger, int shelfMinutes, int price, int harm) {
    public static final int FULL = 100;
}
