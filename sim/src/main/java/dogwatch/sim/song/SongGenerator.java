package dogwatch.sim.song;

import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Generates a song. Each strain repeats two rhythms, with chord tones on strong steps and scale steps between. */
public final class SongGenerator {
    private static final List<Integer> MAJOR = List.of(0, 2, 4, 5, 7, 9, 11);
    private static final List<Integer> MINOR_DEGREES = List.of(1, 2, 5);
    private static final List<Integer> TRIAD = List.of(0, 2, 4);
    private static final int RELATIVE_MINOR = 5;

    /**
     * Chord progressions as degrees of the major scale, from 0. Those that begin on the sixth are in the relative
     * minor.
     */
    private static final List<List<Integer>> PROGRESSIONS = List.of(
            List.of(0, 4, 5, 3),
            List.of(0, 5, 3, 4),
            List.of(0, 3, 1, 4),
            List.of(5, 3, 0, 4),
            List.of(5, 4, 3, 2),
            List.of(5, 1, 3, 4));

    private static final List<String> RHYTHMS =
            List.of("x-x-xxx-", "x--xx-x-", "xxx-x-xx", "x-xxx-..", "xx.xx-x-", "x-x-x-xx");
    private static final String CLOSE = "x-x-x-..";
    private static final List<String> GROOVES = List.of("R--5R-5-", "R-5-R-53", "R-3-5-85", "R8R8R858", "R-RR5-8-");
    private static final List<String> DRUMS = List.of("K.H.S.H.", "KHSHKKSH", "KHSHKHSH", "K.S.K.SH");
    private static final int SLOWEST = 96;
    private static final int TEMPO_RANGE = 40;
    private static final int LOWEST_TONIC = 60;
    private static final int TONICS = 7;
    private static final int LOWEST_DEGREE = 2;
    private static final int HIGHEST_DEGREE = 12;
    private static final int STEPS_PER_STRONG = 4;

    private final Rng rng;
    private final int tonic;
    private int degree = MAJOR.size();

    private SongGenerator(Rng rng) {
        this.rng = rng;
        tonic = LOWEST_TONIC + rng.nextInt(TONICS);
    }

    public static Song of(String title, long seed) {
        return new SongGenerator(new Rng(seed).split("jam")).tune(title).song();
    }

    private SongOutline tune(String title) {
        List<List<Integer>> progressions = rng.shuffled(PROGRESSIONS).subList(0, 2);
        int home = progressions.get(0).get(0) == RELATIVE_MINOR ? RELATIVE_MINOR : 0;
        List<String> chords = new ArrayList<>();
        List<String> melody = new ArrayList<>();
        for (List<Integer> progression : progressions) {
            List<String> rhythms = rng.shuffled(RHYTHMS);
            int start = melody.size();
            for (int bar = 0; bar < SongOutline.STRAIN; bar++) {
                boolean last = bar == SongOutline.STRAIN - 1;
                int chord = last && start == 0 ? home : progression.get(bar % progression.size());
                chords.add(SongOutline.NAMES.get(pitch(chord) % SongOutline.OCTAVE)
                        + (MINOR_DEGREES.contains(chord) ? "m" : ""));
                // The second half opens as the first did, because the repetition makes it sound like a tune.
                boolean echo = bar >= progression.size() && bar < progression.size() + 2;
                melody.add(
                        echo
                                ? melody.get(start + bar - progression.size())
                                : bar(chord, last ? CLOSE : rhythms.get(bar % 2)));
            }
        }
        return new SongOutline(
                title, SLOWEST + rng.nextInt(TEMPO_RANGE), chords, melody, rng.pick(GROOVES), rng.pick(DRUMS));
    }

    private String bar(int chord, String rhythm) {
        List<String> steps = new ArrayList<>();
        for (int step = 0; step < SongOutline.STEPS; step++) {
            if (rhythm.charAt(step) == 'x') {
                boolean strong = step % STEPS_PER_STRONG == 0;
                degree = rng.pick(IntStream.rangeClosed(LOWEST_DEGREE, HIGHEST_DEGREE)
                        .filter(next -> strong
                                ? Math.abs(next - degree) <= 2
                                        && TRIAD.contains(Math.floorMod(next - chord, MAJOR.size()))
                                : Math.abs(next - degree) == 1)
                        .boxed()
                        .toList());
                steps.add(SongOutline.nameOf(pitch(degree)));
            } else {
                steps.add(rhythm.substring(step, step + 1));
            }
        }
        return String.join(" ", steps);
    }

    private int pitch(int degreeOfScale) {
        return tonic + SongOutline.OCTAVE * (degreeOfScale / MAJOR.size()) + MAJOR.get(degreeOfScale % MAJOR.size());
    }
}
