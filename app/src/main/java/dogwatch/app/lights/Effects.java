package dogwatch.app.lights;

import dogwatch.app.format.lights.Rule;
import java.util.List;

/**
 * Varies a light over time.
 *
 * @param flashes if false, a flash becomes a slow pulse, and a flicker a steady dimness
 */
record Effects(boolean flashes) {
    private static final double PULSE_MILLIS = 2400;
    private static final double PULSE_LOW = 0.25;
    private static final long FLASH_MILLIS = 1000;
    private static final double DIM = 0.5;

    /** One level for each beat. They are uneven, as a failing supply is. */
    private static final List<Double> FLICKER =
            List.of(0.35, 0.8, 0.7, 0.25, 0.75, 0.85, 0.8, 0.45, 0.2, 0.7, 0.55, 0.85, 0.3);

    Light apply(Rule.Effect effect, Light light, long millis) {
        double wave = (1 + Math.cos(2 * Math.PI * millis / PULSE_MILLIS)) / 2;
        double pulse = PULSE_LOW + (1 - PULSE_LOW) * wave;
        double flash = millis % FLASH_MILLIS < FLASH_MILLIS / 2 ? 1 : 0;
        return light.times(
                switch (effect) {
                    case STEADY -> 1;
                    case PULSE -> pulse;
                    case FLASH -> flashes ? flash : pulse;
                    case FLICKER ->
                        flashes ? FLICKER.get((int) (millis / FlashLimiter.BEAT_MILLIS % FLICKER.size())) : DIM;
                });
    }
}
