package dogwatch.stations.sensors;

import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** The sounds of the sensors panel. */
final class SensorsSounds {
    static final Sound NOTHING = Sound.of(Note.of(Note.Wave.TRIANGLE, 150, 0.05).withGain(0.15));
    static final Sound SCAN =
            Sound.of(Note.of(Note.Wave.SINE, 300, 0.5).slidingTo(900).withGain(0.18));
    static final Sound LOCK = Sound.of(
            Note.of(Note.Wave.SQUARE, 990, 0.05),
            Note.of(Note.Wave.SQUARE, 990, 0.05).after(0.08),
            Note.of(Note.Wave.TRIANGLE, 1480, 0.25).after(0.16));
    static final Sound RELEASE = Sound.of(Note.of(Note.Wave.TRIANGLE, 990, 0.15).slidingTo(490));
    static final Sound RELAY = Sound.of(
            Note.of(Note.Wave.SINE, 700, 0.06),
            Note.of(Note.Wave.SINE, 700, 0.06).after(0.1),
            Note.of(Note.Wave.SINE, 700, 0.2).after(0.2));
    static final Sound ACTIVE = Sound.of(Note.of(Note.Wave.SINE, 1240, 0.7).slidingTo(1180));
    static final Sound PASSIVE = Sound.of(Note.of(Note.Wave.SINE, 520, 0.3).slidingTo(200));

    private static final Sound FOUND =
            Sound.of(Note.of(Note.Wave.SINE, 1050, 0.35).withGain(0.18));
    private static final Sound STATIC =
            Sound.of(Note.of(Note.Wave.SQUARE, 300, 0.4).withNoise(0.9).withGain(0.2));
    private static final Sound SCANNED = Sounds.progress(3);
    private static final Sound CAUGHT = Sounds.progress(5);
    private static final Sound NAMED = Sounds.progress(6);
    private static final double LOWEST_HERTZ = 300;
    private static final double HERTZ_PER_STEP = 7;
    private static final double DIAL_SECONDS = 0.04;
    private static final double DIAL_HISS = 0.35;

    private SensorsSounds() {}

    static Sound dial(int frequency) {
        return Sound.of(Note.of(Note.Wave.SINE, LOWEST_HERTZ + HERTZ_PER_STEP * frequency, DIAL_SECONDS)
                .withNoise(DIAL_HISS));
    }

    static Sound of(SensorsEvent sensorsEvent) {
        return switch (sensorsEvent) {
            case FOUND -> FOUND;
            case SCANNED -> SCANNED;
            case NAMED -> NAMED;
            case MISTAKEN -> Sounds.ERROR;
            case RELAYED -> Sounds.GO;
            case CAUGHT -> CAUGHT;
            case JAMMED -> STATIC;
        };
    }
}
