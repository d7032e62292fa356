package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Rng;

/** Arithmetic with whole percentages, rounded to the nearest integer. */
public final class Percent {
    private static final int WHOLE = 100;

    private Percent() {}

    public static int of(int value, int percent) {
        return (int) Math.min(Integer.MAX_VALUE / 2, ((long) value * percent + WHOLE / 2) / WHOLE);
    }

    static boolean roll(Rng rng, int percent) {
        return rng.nextInt(WHOLE) < percent;
    }

    public static int more(int value, int percent) {
        return of(value, WHOLE + percent);
    }

    public static int less(int value, int percent) {
        return of(value, Math.max(0, WHOLE - percent));
    }
}
