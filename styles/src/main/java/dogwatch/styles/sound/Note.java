package dogwatch.styles.sound;

/**
 * One synthesised note. Times are in seconds.
 *
 * @param endHertz the pitch that it slides to
 * @param noise the share of it, from 0 to 1, that is hiss
 */
public record Note(Wave wave, double hertz, double endHertz, double delay, double length, double gain, double noise) {
    private static final double USUAL_GAIN = 0.25;

    /** The shape of a tone, from soft to harsh. */
    public enum Wave {
        SINE,
        TRIANGLE,
        SQUARE;

        /** Returns the wave's level at a phase, which is measured in cycles. */
        double at(double phase) {
            double sine = Math.sin(2 * Math.PI * phase);
            return switch (this) {
                case SINE -> sine;
                case TRIANGLE -> Math.asin(sine) * 2 / Math.PI;
                // The square wave's corners are rounded to reduce aliasing.
                case SQUARE -> Math.tanh(4 * sine) / 2;
            };
        }
    }

    public static Note of(Wave wave, double hertz, double length) {
        return new Note(wave, hertz, hertz, 0, length, USUAL_GAIN, 0);
    }

    public Note slidingTo(double pitch) {
        return new Note(wave, hertz, pitch, delay, length, gain, noise);
    }

    public Note after(double seconds) {
        return new Note(wave, hertz, endHertz, seconds, length, gain, noise);
    }

    public Note withGain(double level) {
        return new Note(wave, hertz, endHertz, delay, length, level, noise);
    }

    public Note withNoise(double share) {
        return new Note(wave, hertz, endHertz, delay, length, gain, share);
    }
}
