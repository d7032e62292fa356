package dogwatch.styles.sound;

import dogwatch.sim.contract.Outcome;
import dogwatch.styles.sound.Note.Wave;
import java.util.List;
import java.util.stream.IntStream;

/** The sound effects that mean the same thing everywhere. */
public final class Sounds {
    public static final Sound PRESS = Sound.of(Note.of(Wave.TRIANGLE, 660, 0.05).withGain(0.15));
    public static final Sound SNAP =
            Sound.of(Note.of(Wave.SQUARE, 900, 0.06).slidingTo(450).withNoise(0.3));
    public static final Sound ERROR = Sound.of(
            Note.of(Wave.SQUARE, 120, 0.3).slidingTo(70).withNoise(0.45).withGain(0.45));
    public static final Sound BEAT = Sound.of(Note.of(Wave.SINE, 440, 0.14));
    public static final Sound GO = Sound.of(Note.of(Wave.SINE, 880, 0.25));
    public static final Sound TICK = Sound.of(Note.of(Wave.SQUARE, 1320, 0.04).withGain(0.2));
    public static final Sound ALERT = Sound.of(
            Note.of(Wave.TRIANGLE, 740, 0.18), Note.of(Wave.TRIANGLE, 554, 0.3).after(0.16));

    private static final double MIDDLE_C = 261.63;
    private static final double SEMITONES_PER_OCTAVE = 12;
    private static final List<Integer> PENTATONIC = List.of(0, 2, 4, 7, 9);
    private static final int HIGHEST_STEP = 14;
    private static final double PROGRESS_LENGTH = 0.22;
    private static final double PHRASE_GAP = 0.1;
    private static final double PHRASE_NOTE_LENGTH = 0.45;
    private static final Sound WIN = phrase(5, 7, 8, 10);
    private static final Sound HALF_WIN = phrase(5, 7, 6);
    private static final Sound LOSS = phrase(2, 0, -1, -4);

    private Sounds() {}

    /** Returns a note that climbs a pentatonic scale as the step, counted from 0, rises. */
    public static Sound progress(int step) {
        return Sound.of(Note.of(Wave.TRIANGLE, pitch(Math.min(step + 2, HIGHEST_STEP)), PROGRESS_LENGTH));
    }

    public static Sound of(Outcome outcome) {
        return switch (outcome) {
            case SUCCESS -> WIN;
            case PARTIAL -> HALF_WIN;
            case FAILURE, ABORT -> LOSS;
        };
    }

    private static Sound phrase(int... steps) {
        return Sound.of(IntStream.range(0, steps.length)
                .mapToObj(i -> Note.of(Wave.TRIANGLE, pitch(steps[i]), PHRASE_NOTE_LENGTH)
                        .after(i * PHRASE_GAP))
                .toArray(Note[]::new));
    }

    private static double pitch(int step) {
        int octave = Math.floorDiv(step, PENTATONIC.size());
        int semitone = PENTATONIC.get(Math.floorMod(step, PENTATONIC.size()));
        return MIDDLE_C * Math.pow(2, octave + semitone / SEMITONES_PER_OCTAVE);
    }
}
