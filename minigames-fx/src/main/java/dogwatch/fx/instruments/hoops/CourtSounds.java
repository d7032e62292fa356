package dogwatch.fx.instruments.hoops;

import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;

/** The sounds that the two basketball games share. */
public final class CourtSounds {
    public static final Sound BOUNCE =
            Sound.of(Note.of(Note.Wave.SINE, 150, 0.09).slidingTo(80).withNoise(0.1));
    public static final Sound SQUEAK =
            Sound.of(Note.of(Note.Wave.SINE, 1900, 0.07).slidingTo(2600).withGain(0.08));
    public static final Sound THROW = Sound.of(
            Note.of(Note.Wave.SINE, 300, 0.16).slidingTo(620).withNoise(0.6).withGain(0.15));
    public static final Sound SLAP = Sound.of(
            Note.of(Note.Wave.SQUARE, 240, 0.12).slidingTo(90).withNoise(0.6).withGain(0.4));
    public static final Sound CLANK =
            Sound.of(Note.of(Note.Wave.SQUARE, 311, 0.2).withNoise(0.15), Note.of(Note.Wave.TRIANGLE, 466, 0.3));
    public static final Sound WHISTLE = Sound.of(
            Note.of(Note.Wave.SINE, 2350, 0.25).withGain(0.1),
            Note.of(Note.Wave.SINE, 2390, 0.25).withGain(0.1));

    /** The swish of the net, followed by the crowd's cheer. */
    public static final Sound BASKET = Sound.of(
            Note.of(Note.Wave.SINE, 1400, 0.2).slidingTo(500).withNoise(0.9),
            Note.of(Note.Wave.TRIANGLE, 330, 1.1)
                    .slidingTo(392)
                    .withNoise(0.85)
                    .withGain(0.2)
                    .after(0.12));

    private CourtSounds() {}
}
