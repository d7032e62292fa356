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

    /** Returns the doneness of a piece. {@code secondsOver} is its time cooked minus its ideal cooking time. */
    static Doneness of(double secondsOver, CookingOptions.Timing timing) {
        if (Math.abs(secondsOver) <= timing.perfectSeconds()) {
            return PERFECT;
        } else if (secondsOver > 0) {
            return secondsOver < timing.burnSeconds() ? OVERDONE : BURNT;
        }
        return -secondsOver < rawSeconds(timing) ? UNDERDONE : RAW;
    }

    /** Returns how far short of its cooking time a piece is raw. This is less than the time that it takes to burn. */
    private static double rawSeconds(CookingOptions.Timing timing) {
        return (timing.perfectSeconds() + timing.burnSeconds()) / 2;
    }

    /** Returns how well a piece is cooked, from 0 to 1. */
    static double merit(double secondsOver, CookingOptions.Timing timing) {
        double worst = secondsOver > 0 ? timing.burnSeconds() : rawSeconds(timing);
        double astray = (Math.abs(secondsOver) - timing.perfectSeconds()) / (worst - timing.perfectSeconds());
        return of(secondsOver, timing) == BURNT ? 0 : Numbers.lerp(1, LEAST_MERIT, Numbers.clamp(astray, 0, 1));
    }
}
