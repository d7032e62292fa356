package dogwatch.sim.contract;

/** The scale that every game and task shares. */
public final class Difficulty {
    public static final int MIN = 1;
    public static final int MAX = 5;

    private Difficulty() {}

    /** Returns its argument, or refuses one that is off the scale. */
    public static int check(int difficulty) {
        if (difficulty < MIN || difficulty > MAX) {
            throw new IllegalArgumentException("difficulty must be from " + MIN + " to " + MAX + ", not " + difficulty);
        }
        return difficulty;
    }

    /** Returns the difficulty's zero-based index, or throws if it is off the scale. */
    public static int index(int difficulty) {
        return check(difficulty) - MIN;
    }

    public static int nearest(int wanted) {
        return Math.max(MIN, Math.min(MAX, wanted));
    }
}
