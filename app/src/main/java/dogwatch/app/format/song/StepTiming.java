package dogwatch.app.format.song;

import dogwatch.sim.contract.Numbers;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** When each beat of a StepMania chart falls, and which beats are not played. */
final class StepTiming {
    static final double SECONDS_PER_MINUTE = 60;

    /** StepMania puts every note and every change of timing on the nearest 48th of a beat, which it calls a row. */
    private static final int ROWS_PER_BEAT = 48;

    private static final double LAST_ROW = 1e12;

    /** One {@code beat=value} entry of a timing tag. */
    record Change(double beat, double value) {}

    /**
     * The changes of a chart's timing. Every value is above zero.
     *
     * @param tempos beats a minute
     * @param stops seconds of waiting after the beat's note
     * @param delays seconds of waiting before the beat's note
     * @param warps how many beats are skipped in no time
     * @param fakes for how many beats the notes are only for show
     */
    record Changes(
            List<Change> tempos, List<Change> stops, List<Change> delays, List<Change> warps, List<Change> fakes) {}

    /** The time of a row's note, the stop that follows it, and the length of each row from there on. */
    private record Segment(double seconds, double stop, double secondsPerRow) {
        double secondsAfter(long rows) {
            return rows == 0 ? seconds : seconds + stop + rows * secondsPerRow;
        }
    }

    private final NavigableMap<Long, Double> stops;
    private final NavigableMap<Long, Double> delays;
    private final NavigableMap<Long, Long> warps;
    private final NavigableMap<Long, Long> fakes;
    private final NavigableMap<Long, Segment> segments = new TreeMap<>();

    /** Builds the timing. The offset is how many seconds beat 0 comes before the start of the music. */
    StepTiming(double offset, Changes changes) {
        NavigableMap<Long, Double> tempos = byRow(changes.tempos());
        if (tempos.isEmpty()) {
            throw new SongFault("song.no_tempo");
        }
        stops = byRow(changes.stops());
        delays = byRow(changes.delays());
        warps = ranges(changes.warps());
        fakes = ranges(changes.fakes());
        NavigableSet<Long> rows = new TreeSet<>(List.of(0L));
        List.of(tempos.keySet(), stops.keySet(), delays.keySet(), warps.keySet(), warps.values())
                .forEach(rows::addAll);
        // The first tempo also holds before its own beat.
        double tempo = tempos.firstEntry().getValue();
        for (long row : rows) {
            tempo = tempos.getOrDefault(row, tempo);
            double reached = segments.isEmpty() ? 0 - offset : secondsAtRow(row);
            segments.put(
                    row,
                    new Segment(
                            reached + delays.getOrDefault(row, 0.0),
                            stops.getOrDefault(row, 0.0),
                            within(warps, row) ? 0 : SECONDS_PER_MINUTE / tempo / ROWS_PER_BEAT));
        }
    }

    double secondsAt(double beat) {
        return secondsAtRow(row(beat));
    }

    /** Whether a warp jumps over the beat. It does not if a stop or a delay holds the chart there. */
    boolean isSkipped(double beat) {
        long row = row(beat);
        return within(warps, row) && !stops.containsKey(row) && !delays.containsKey(row);
    }

    boolean isPlayed(double beat) {
        return !isSkipped(beat) && !within(fakes, row(beat));
    }

    private double secondsAtRow(long row) {
        Map.Entry<Long, Segment> segment = segments.floorEntry(row);
        return segment.getValue().secondsAfter(row - segment.getKey());
    }

    private static long row(double beat) {
        return (long) Numbers.clamp(Math.rint(beat * ROWS_PER_BEAT), 0, LAST_ROW);
    }

    private static NavigableMap<Long, Double> byRow(List<Change> changes) {
        NavigableMap<Long, Double> values = new TreeMap<>();
        changes.forEach(change -> values.put(row(change.beat()), change.value()));
        return values;
    }

    /** Maps the first row of each range to the row after its last. Ranges that overlap are merged. */
    private static NavigableMap<Long, Long> ranges(List<Change> lengths) {
        NavigableMap<Long, Long> ranges = new TreeMap<>();
        byRow(lengths)
                .forEach((start, beats) ->
                        ranges.merge(within(ranges, start) ? ranges.lastKey() : start, start + row(beats), Math::max));
        return ranges;
    }

    private static boolean within(NavigableMap<Long, Long> ranges, long row) {
        Map.Entry<Long, Long> range = ranges.floorEntry(row);
        return range != null && row < range.getValue();
    }
}
