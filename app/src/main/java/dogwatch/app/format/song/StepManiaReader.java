package dogwatch.app.format.song;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongAudio;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.DoubleToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads the dance-single charts of a {@code .sm} or {@code .ssc} file. They hold no pitches, so for the synthesiser
 * each arrow gets a tone of its bar's chord.
 */
final class StepManiaReader {
    private static final int MOST_CHARTS = 20;
    private static final int MOST_STEPS = Song.MOST_NOTES / 2;
    private static final int BEATS_PER_BAR = 4;

    /**
     * The note types that are played: taps, and the heads of holds and rolls. Tails, mines, lifts and fakes are not.
     */
    private static final String STRUCK = "124";

    private static final List<List<Integer>> CHORDS =
            List.of(List.of(69, 72, 76, 81), List.of(69, 72, 77, 81), List.of(67, 72, 76, 79), List.of(67, 71, 74, 79));
    private static final int BASS_BELOW = 24;
    private static final int CHORD_BELOW = 12;
    private static final int NOTE_MILLIS = 280;
    private static final int CHORD_MILLIS = 1500;
    private static final double SAME_MOMENT = 0.001;

    private record Step(double beat, int lane) {}

    /** A chart's playable steps, its timing and the name of its sound file. */
    private record TimedChart(List<Step> steps, StepTiming timing, String music) {}

    private StepManiaReader() {}

    static SongFile read(String text, String fallbackTitle) {
        Simfile file = Simfile.parse(text);
        List<Simfile.Chart> singles = file.charts().stream()
                .filter(chart -> chart.type().equalsIgnoreCase("dance-single"))
                .limit(MOST_CHARTS)
                .toList();
        List<TimedChart> withSteps = singles.stream()
                .map(chart -> timed(steps(chart.notes()), file.timingOf(chart), file.musicOf(chart)))
                .filter(chart -> !chart.steps().isEmpty())
                .sorted(Comparator.comparingInt(chart -> chart.steps().size()))
                .toList();
        if (withSteps.isEmpty()) {
            throw new SongFault(singles.isEmpty() ? "song.no_single" : "song.no_notes");
        }
        // The hardest chart of a long song may be too large while the others fit.
        List<TimedChart> charts = withSteps.stream()
                .filter(chart -> chart.steps().size() <= MOST_STEPS)
                .toList();
        if (charts.isEmpty()) {
            throw new SongFault("song.too_many", MOST_STEPS);
        }
        String title = SongFile.title(file.title(), fallbackTitle);
        TimedChart hardest = charts.get(charts.size() - 1);
        List<Double> onsets = hardest.steps().stream()
                .map(step -> hardest.timing().secondsAt(step.beat()))
                .toList();
        Map<String, String> idsByMusic = charts.stream()
                .map(TimedChart::music)
                .distinct()
                .collect(Collectors.toMap(music -> music, music -> fingerprint(title, music, onsets)));
        return new SongFile(
                charts.stream()
                        .map(chart -> arrange(
                                title, chart.steps(), chart.timing(), requireNonNull(idsByMusic.get(chart.music()))))
                        .toList(),
                onsets,
                idsByMusic.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey)));
    }

    /** Names a song by what it holds, so that the name tells nothing of where the file lies. */
    private static String fingerprint(String title, String music, List<Double> onsets) {
        return UUID.nameUUIDFromBytes((title + "\n" + music + "\n" + onsets).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static TimedChart timed(List<Step> steps, StepTiming timing, String music) {
        List<Step> played =
                steps.stream().filter(step -> timing.isPlayed(step.beat())).toList();

        return new TimedChart(played, timing, music);
    }

    private static List<Step> steps(String notes) {
        List<Step> steps = new ArrayList<>();
        List<String> bars = List.of(notes.split(",", -1));
        for (int bar = 0; bar < bars.size(); bar++) {
            // A key sound's number follows its note in brackets.
            List<String> rows = bars.get(bar)
                    .replaceAll("\\[\\d*+]", "")
                    .lines()
                    .map(String::strip)
                    .filter(row -> !row.isEmpty())
                    .toList();
            for (int row = 0; row < rows.size(); row++) {
                read(rows.get(row), BEATS_PER_BAR * (bar + (double) row / rows.size()), steps);
            }
        }
        return steps;
    }

    private static void read(String row, double beat, List<Step> steps) {
        if (row.length() != SongNote.LANES) {
            throw new SongFault(
                    "song.bad_row", StringUtils.abbreviate(row, Song.LONGEST_TITLE), (int) beat / BEATS_PER_BAR + 1);
        }
        IntStream.range(0, SongNote.LANES)
                .filter(lane -> STRUCK.indexOf(row.charAt(lane)) >= 0)
                .forEach(lane -> steps.add(new Step(beat, lane)));
    }

    /**
     * Arranges a chart as a song. The bass takes the first arrow of each beat. If the first beat comes before 0 s, the
     * song is shifted to begin there, and its sound starts that much later.
     */
    private static Song arrange(String title, List<Step> steps, StepTiming timing, String audioId) {
        double early = Math.min(0, timing.secondsAt(0));
        DoubleToIntFunction millis = beat -> SongFile.millis(timing.secondsAt(beat) - early);
        List<SongNote> played = new ArrayList<>();
        double nextBass = 0;
        for (Step step : steps) {
            int at = millis.applyAsInt(step.beat());
            int pitch = chordAt(step.beat()).get(step.lane());
            played.add(new SongNote(Voice.LEAD, at, NOTE_MILLIS, pitch, step.lane()));
            if (step.beat() >= nextBass - SAME_MOMENT) {
                played.add(new SongNote(Voice.BASS, at, NOTE_MILLIS, pitch - BASS_BELOW, step.lane()));
                nextBass = Math.floor(step.beat() + SAME_MOMENT) + 1;
            }
        }
        List<SongNote> band = new ArrayList<>();
        for (int beat = 0;
                beat <= Math.min(Song.MOST_NOTES, steps.get(steps.size() - 1).beat());
                beat++) {
            if (timing.isSkipped(beat)) {
                continue;
            }
            int at = millis.applyAsInt(beat);
            band.add(new SongNote(beat % 2 == 0 ? Voice.KICK : Voice.SNARE, at, 1, 0, 0));
            if (beat % BEATS_PER_BAR == 0) {
                chordAt(beat).stream()
                        .skip(1)
                        .forEach(pitch ->
                                band.add(new SongNote(Voice.CHORDS, at, CHORD_MILLIS, pitch - CHORD_BELOW, 0)));
            }
        }
        return SongFile.song(title, played, band)
                .withAudio(new SongAudio(audioId, (int) Math.min(Song.LONGEST_MILLIS, ShipTime.millis(-early))));
    }

    private static List<Integer> chordAt(double beat) {
        return CHORDS.get((int) (beat / BEATS_PER_BAR) % CHORDS.size());
    }
}
