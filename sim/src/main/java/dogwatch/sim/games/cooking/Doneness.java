package dogwatch.sim.games.cooking;

import dogwatch.sim.contract.Numbers;

/** How cooked a piece is. */
public enum Doneness {
    RAW,
    UNDERDONE,
    PERFECT,
    OVERDONE,
    BURNT;

    /** The merit of a piece that is as near to raw, or to burnt, as it can be without being so. */
    private static final double LEAST_MERIT = 0.2;

    /** The time is how long it has cooked, less how long it should. */
    static Doneness of(double secondsOver, CookingOptions.Timing timing) {
        if (Math.abs(secondsOver) <= timing.perfectSeconds()) {
            return PERFECT;
        } else if (secondsOver > 0) {
            return secondsOver < timing.burnSeconds() ? OVERDONE : BURNT;
        }
        return -secondsOver < rawSeconds(timing) ? UNDERDONE : RAW;
    }

    /** Food goes from raw to perfect sooner than from perfect to burnt. */
    private static double rawSeconds(CookingOptions.Timing timing) {
        return (timing.perfectSeconds() + timing.burnSeconds()) / 2;
    }

    /** From 0 to 1. */
    static double merit(double secondsOver, CookingOptions.Timing timing) {
        double worst = secondsOver > 0 ? timing.burnSeconds() : rawSeconds(timing);
        double astray = (Math.abs(secondsOver) - timing.perfectSeconds()) / (worst - timing.perfectSeconds());
        return of(secondsOver, timing) == BURNT ? 0 : Numbers.lerp(1, LEAST_MERIT, Numbers.clamp(astray, 0, 1));
    }
}
