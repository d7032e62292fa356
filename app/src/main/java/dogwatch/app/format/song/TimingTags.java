package dogwatch.app.format.song;

import dogwatch.app.format.song.StepTiming.Change;
import dogwatch.sim.song.Song;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a chart's timing from its tags. The entries that StepMania ignores are ignored here too. */
final class TimingTags {
    private static final int MOST_CHANGES = 2000;
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,9}(\\.\\d*)?|\\.\\d+)([eE][-+]?0?\\d{1,2})?");

    /** From this version of {@code .ssc}, a chart may have its own timing, and a warp gives its length, not its end. */
    private static final double CHART_TIMING_VERSION = 0.7;

    /** A chart that fills in any of these has its own timing. */
    private static final List<String> CHART_TIMING = List.of(
            "BPMS",
            "STOPS",
            "DELAYS",
            "WARPS",
            "FAKES",
            "TIMESIGNATURES",
            "TICKCOUNTS",
            "COMBOS",
            "SPEEDS",
            "SCROLLS",
            "LABELS");

    private final Map<String, String> tags;

    private TimingTags(Map<String, String> tags) {
        this.tags = tags;
    }

    static StepTiming ofSm(Map<String, String> song) {
        TimingTags tags = new TimingTags(song);
        List<Change> tempos = tags.changes("BPMS", tempo -> tempo.value() != 0);
        if (tempos.isEmpty()) {
            throw new SongFault("song.no_tempo");
        }
        List<Change> stops = tags.changes(song.containsKey("STOPS") ? "STOPS" : "FREEZES", stop -> stop.value() != 0);
        double waitBeforeStart = stops.stream()
                .filter(stop -> stop.beat() < 0)
                .mapToDouble(Change::value)
                .sum();
        return new StepTiming(
                tags.number("OFFSET", 0) - waitBeforeStart,
                ImpliedWarps.resolve(
                        tempos, stops.stream().filter(stop -> stop.beat() >= 0).toList(), tags.positive("DELAYS")));
    }

    /**
     * Reads the timing of a {@code .ssc} chart. A chart with its own timing inherits only the song's offset and tempos,
     * and only where it has none.
     */
    static StepTiming ofSsc(Map<String, String> song, Map<String, String> chart) {
        boolean early = new TimingTags(song).number("VERSION", CHART_TIMING_VERSION) < CHART_TIMING_VERSION;
        Map<String, String> chosen = new HashMap<>(song);
        if (!early && CHART_TIMING.stream().anyMatch(tag -> StringUtils.isNotBlank(chart.get(tag)))) {
            chosen.keySet().retainAll(List.of("OFFSET", "BPMS"));
            chart.forEach(
                    (tag, value) -> chosen.merge(tag, value, (inherited, own) -> own.isBlank() ? inherited : own));
        }
        TimingTags tags = new TimingTags(chosen);
        List<Change> warps = tags.positive("WARPS").stream()
                .map(warp -> early && warp.value() > warp.beat()
                        ? new Change(warp.beat(), warp.value() - warp.beat())
                        : warp)
                .toList();
        return new StepTiming(
                tags.number("OFFSET", 0),
                new StepTiming.Changes(
                        tags.positive("BPMS"),
                        tags.positive("STOPS"),
                        tags.positive("DELAYS"),
                        warps,
                        tags.positive("FAKES")));
    }

    private List<Change> positive(String tag) {
        return changes(tag, change -> change.beat() >= 0 && change.value() > 0);
    }

    private List<Change> changes(String tag, Predicate<Change> valid) {
        List<Change> changes = Stream.of(StringUtils.split(tags.getOrDefault(tag, ""), ','))
                .filter(pair -> !pair.isBlank())
                .map(pair -> new Change(
                        parse(tag, StringUtils.substringBefore(pair, '=')),
                        parse(tag, StringUtils.substringAfter(pair, '='))))
                .filter(valid)
                .toList();
        if (changes.size() > MOST_CHANGES) {
            throw new SongFault("song.too_many_changes", tag, MOST_CHANGES);
        }
        return changes;
    }

    private double number(String tag, double usual) {
        String text = tags.getOrDefault(tag, "");
        return text.isBlank() ? usual : parse(tag, text);
    }

    private static double parse(String tag, String text) {
        if (!NUMBER.matcher(text.strip()).matches()) {
            throw new SongFault("song.not_a_number", tag, StringUtils.abbreviate(text.strip(), Song.LONGEST_TITLE));
        }
        return Double.parseDouble(text.strip());
    }
}
