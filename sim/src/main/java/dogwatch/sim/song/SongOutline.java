package dogwatch.sim.song;

import dogwatch.sim.contract.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * A song in short: two strains of eight bars, played as A A B A after two bars of the band alone. Every bar has eight steps.
 *
 * @param chords for both strains, a bar each, as in "Am"
 * @param melody for both strains, a bar each: a note such as "F#4", "-" to hold it, or "." to rest
 * @param groove a bar of the bass: R for the chord's root, 3, 5 and 8 for what lies above it, "-" and "."
 * @param drums a bar: K for the kick, S for the snare, H for the hat, and "."
 */
record SongOutline(
        String title, int beatsPerMinute, List<String> chords, List<String> melody, String groove, String drums) {
    static final int STEPS = 8;
    static final int STRAIN = 8;
    static final int OCTAVE = 12;
    static final List<String> NAMES = List.of("C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B");

    private static final List<Integer> FORM = List.of(0, 0, 1, 0);
    private static final int INTRO_BARS = 2;
    private static final double MILLIS_PER_STEP_AT_ONE_BEAT_A_MINUTE = 30_000;
    private static final int LOWEST_BASS = 40;
    private static final int LOWEST_CHORD = 55;
    private static final int MINOR_THIRD = 3;
    private static final int MAJOR_THIRD = 4;
    private static final int FIFTH = 7;

    Song song() {
        List<SongNote> lead = new ArrayList<>();
        List<SongNote> bass = new ArrayList<>();
        List<SongNote> band = new ArrayList<>();
        for (int bar = 0; bar < INTRO_BARS; bar++) {
            accompany(band, bar, chords.get(0));
        }
        int bar = INTRO_BARS;
        for (int strain : FORM) {
            for (int line = strain * STRAIN; line < (strain + 1) * STRAIN; line++, bar++) {
                String chord = chords.get(line);
                lead.addAll(bar(Voice.LEAD, bar, List.of(melody.get(line).split(" ", -1)), SongOutline::pitchOf));
                bass.addAll(bar(
                        Voice.BASS,
                        bar,
                        List.of(groove.split("", STEPS)),
                        step -> rootOf(chord, LOWEST_BASS) + above(chord, step)));
                accompany(band, bar, chord);
            }
        }
        return new Song(
                title,
                Stream.of(SongNote.inLanes(lead), SongNote.inLanes(bass), band)
                        .flatMap(List::stream)
                        .toList());
    }

    private List<SongNote> bar(Voice voice, int bar, List<String> steps, ToIntFunction<String> pitch) {
        Numbers.require("the steps in a bar of " + title, steps.size(), STEPS, STEPS);
        List<SongNote> notes = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            if (!steps.get(step).equals("-") && !steps.get(step).equals(".")) {
                long held = 1
                        + steps.stream().skip(step + 1L).takeWhile("-"::equals).count();
                notes.add(new SongNote(
                        voice, time(bar, step), time(0, (int) held), pitch.applyAsInt(steps.get(step)), 0));
            }
        }
        return notes;
    }

    private void accompany(List<SongNote> band, int bar, String chord) {
        for (String tone : List.of("R", "3", "5")) {
            band.add(new SongNote(
                    Voice.CHORDS, time(bar, 0), time(1, 0), rootOf(chord, LOWEST_CHORD) + above(chord, tone), 0));
        }
        for (int step = 0; step < STEPS; step++) {
            int drum = "KSH".indexOf(drums.charAt(step));
            if (drum >= 0) {
                band.add(
                        new SongNote(List.of(Voice.KICK, Voice.SNARE, Voice.HAT).get(drum), time(bar, step), 1, 0, 0));
            }
        }
    }

    private int time(int bar, int step) {
        return (int) Math.round((bar * STEPS + step) * MILLIS_PER_STEP_AT_ONE_BEAT_A_MINUTE / beatsPerMinute);
    }

    private static int pitchOf(String note) {
        int octave = Character.digit(note.charAt(note.length() - 1), 10);
        return OCTAVE * (octave + 1) + placeOf(note.substring(0, note.length() - 1));
    }

    static String nameOf(int pitch) {
        return NAMES.get(pitch % OCTAVE) + (pitch / OCTAVE - 1);
    }

    private static int placeOf(String name) {
        Numbers.require("the place of the note " + name, NAMES.indexOf(name), 0, OCTAVE);
        return NAMES.indexOf(name);
    }

    private static int rootOf(String chord, int lowest) {
        return lowest + Math.floorMod(placeOf(chord.replace("m", "")) - lowest, OCTAVE);
    }

    private static int above(String chord, String step) {
        return switch (step) {
            case "3" -> chord.endsWith("m") ? MINOR_THIRD : MAJOR_THIRD;
            case "5" -> FIFTH;
            case "8" -> OCTAVE;
            default -> 0;
        };
    }
}
