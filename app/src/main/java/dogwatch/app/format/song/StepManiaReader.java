package dogwatch.app.format.song;

import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Reads the dance-single charts of a {@code .sm} file. They hold no pitches, so each arrow gets a tone of its bar's chord. */
final class StepManiaReader {
    /** A value ends at its semicolon or, as StepMania has it, where a line begins with the next tag. */
    private static final Pattern TAG = Pattern.compile("(?m)#\\s*+([A-Za-z0-9]++)\\s*+:");

    private static final Pattern END = Pattern.compile("(?m);|^[ \\t]*+#");
    private static final Pattern COMMENT = Pattern.compile("//[^\\r\\n]*");
    private static final int CHART_FIELDS = 6;
    private static final int MOST_CHARTS = 20;
    private static final int BEATS_PER_BAR = 4;

    /** Taps, and the heads of holds and rolls. Tails, mines, lifts and fakes are not played. */
    private static final String STRUCK = "124";

    private static final List<List<Integer>> CHORDS =
            List.of(List.of(69, 72, 76, 81), List.of(69, 72, 77, 81), List.of(67, 72, 76, 79), List.of(67, 71, 74, 79));
    private static final int BASS_BELOW = 24;
    private static final int CHORD_BELOW = 12;
    private static final int NOTE_MILLIS = 280;
    private static final int CHORD_MILLIS = 1500;
    private static final double SAME_MOMENT = 0.001;

    private record Step(double beat, int lane) {}

    private StepManiaReader() {}

    static SongFile read(String written, String fallbackTitle) {
        String text = COMMENT.matcher(written).replaceAll("");
        Map<String, String> header = new HashMap<>();
        List<List<Step>> charts = new ArrayList<>();
        boolean anyChart = false;
        Matcher tag = TAG.matcher(text);
        Matcher end = END.matcher(text);
        for (int from = 0; tag.find(from); ) {
            String name = tag.group(1).toUpperCase(Locale.ROOT);
            boolean ended = end.find(tag.end());
            from = ended ? end.start() : text.length();
            String value = text.substring(tag.end(), from);
            if (!name.equals("NOTES")) {
                header.put(name, value);
            } else if (!ended) {
                throw new SongFault("song.cut_short");
            } else if (charts.size() < MOST_CHARTS) {
                anyChart = true;
                danceSingle(value).ifPresent(charts::add);
            }
        }
        if (charts.isEmpty()) {
            boolean stepMania = header.containsKey("TITLE") || header.containsKey("BPMS");
            throw new SongFault(anyChart ? "song.no_single" : stepMania ? "song.no_chart" : "song.not_a_song");
        }
        charts.removeIf(List::isEmpty);
        if (charts.isEmpty()) {
            throw new SongFault("song.no_notes");
        }
        charts.sort(Comparator.comparingInt(List::size));
        StepTiming timing = StepTiming.of(
                header.getOrDefault("OFFSET", ""),
                header.getOrDefault("BPMS", ""),
                header.getOrDefault("STOPS", header.getOrDefault("FREEZES", "")));
        String title = SongFile.title(header.getOrDefault("TITLE", ""), fallbackTitle);
        return new SongFile(
                charts.stream().map(steps -> arrange(title, steps, timing)).toList(),
                charts.get(charts.size() - 1).stream()
                        .map(step -> timing.secondsAt(step.beat()))
                        .toList());
    }

    private static Optional<List<Step>> danceSingle(String chart) {
        List<String> fields = List.of(chart.split(":", -1));
        if (fields.size() < CHART_FIELDS) {
            throw new SongFault("song.cut_short");
        } else if (!fields.get(0).strip().equalsIgnoreCase("dance-single")) {
            return Optional.empty();
        }
        List<Step> steps = new ArrayList<>();
        List<String> bars = List.of(fields.get(fields.size() - 1).split(",", -1));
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
        return Optional.of(steps);
    }

    private static void read(String row, double beat, List<Step> steps) {
        if (row.length() != SongNote.LANES) {
            throw new SongFault(
                    "song.bad_row", StringUtils.abbreviate(row, Song.LONGEST_TITLE), (int) beat / BEATS_PER_BAR + 1);
        }
        IntStream.range(0, SongNote.LANES)
                .filter(lane -> STRUCK.indexOf(row.charAt(lane)) >= 0)
                .forEach(lane -> steps.add(new Step(beat, lane)));
        if (steps.size() > Song.MOST_NOTES / 2) {
            throw new SongFault("song.too_many", Song.MOST_NOTES / 2);
        }
    }

    /** The bass takes the first arrow of each beat. A song whose first beat comes before 0 s is moved to begin there. */
    private static Song arrange(String title, List<Step> steps, StepTiming timing) {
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
            int at = millis.applyAsInt(beat);
            band.add(new SongNote(beat % 2 == 0 ? Voice.KICK : Voice.SNARE, at, 1, 0, 0));
            if (beat % BEATS_PER_BAR == 0) {
                chordAt(beat).stream()
                        .skip(1)
                        .forEach(pitch ->
                                band.add(new SongNote(Voice.CHORDS, at, CHORD_MILLIS, pitch - CHORD_BELOW, 0)));
            }
        }
        return SongFile.song(title, played, band);
    }

    private static List<Integer> chordAt(double beat) {
        return CHORDS.get((int) (beat / BEATS_PER_BAR) % CHORDS.size());
    }
}
