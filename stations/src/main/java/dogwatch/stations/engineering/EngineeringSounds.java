package dogwatch.stations.engineering;

import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;

/** The sounds of the engineering panel. */
final class EngineeringSounds {
    static final Sound END_STOP =
            Sound.of(Note.of(Note.Wave.TRIANGLE, 150, 0.05).withGain(0.15));
    static final Sound BREAKER_OPENS = Sound.of(
            Note.of(Note.Wave.SQUARE, 220, 0.08).withNoise(0.6),
            Note.of(Note.Wave.SINE, 180, 0.35).slidingTo(50).after(0.04));
    static final Sound BREAKER_CLOSES = Sound.of(
            Note.of(Note.Wave.SQUARE, 160, 0.08).withNoise(0.6),
            Note.of(Note.Wave.SINE, 70, 0.3).slidingTo(220).after(0.04));
    static final Sound PRESET =
            Sound.of(Note.of(Note.Wave.TRIANGLE, 260, 0.18).slidingTo(520).withNoise(0.15));
    static final Sound STORED = Sound.of(
            Note.of(Note.Wave.SINE, 780, 0.08),
            Note.of(Note.Wave.SINE, 1170, 0.16).after(0.08));
    static final Sound BROWNOUT =
            Sound.of(Note.of(Note.Wave.SQUARE, 200, 0.7).slidingTo(55).withNoise(0.1));
    static final Sound OVERHEAT = Sound.of(
            Note.of(Note.Wave.SQUARE, 1400, 0.5).slidingTo(900).withNoise(0.85).withGain(0.2));

    private static final double LOWEST_HERTZ = 260;
    private static final double HERTZ_PER_PERCENT = 3;
    private static final double DETENT_SECONDS = 0.05;
    private static final double DRIP_HERTZ = 520;
    private static final double HERTZ_PER_DROP = 90;
    private static final double DRIP_SECONDS = 0.1;

    private EngineeringSounds() {}

    /** Returns the click of a fader's detent, whose pitch rises with the power. */
    static Sound detent(int percent) {
        return Sound.of(Note.of(Note.Wave.TRIANGLE, LOWEST_HERTZ + HERTZ_PER_PERCENT * percent, DETENT_SECONDS));
    }

    static Sound drip(int units) {
        double hertz = DRIP_HERTZ + HERTZ_PER_DROP * units;
        return Sound.of(Note.of(Note.Wave.SINE, hertz, DRIP_SECONDS).slidingTo(2 * hertz));
    }
}
