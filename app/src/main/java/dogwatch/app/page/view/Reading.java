package dogwatch.app.page.view;

import dogwatch.styles.Tone;
import org.jspecify.annotations.Nullable;

/**
 * A named figure.
 *
 * @param share how full its meter is, from 0 to 1; null if it has no meter
 */
public record Reading(
        String name, String figure, Tone tone, @Nullable Double share) {
    private static final double FULL = 100;

    public static Reading of(String name, Object figure, Tone tone) {
        return new Reading(name, figure.toString(), tone, null);
    }

    /** Returns a metered reading of a value from 0 to 100. */
    public static Reading outOfAHundred(String name, double value, Tone tone) {
        return new Reading(name, Long.toString(Math.round(value)), tone, Math.round(value) / FULL);
    }

    public static Reading health(String name, double value) {
        return outOfAHundred(name, value, Tone.ofHealth(value));
    }
}
