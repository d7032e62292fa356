package dogwatch.app.format.song;

import dogwatch.app.format.song.StepTiming.Change;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Turns the negative tempos and stops of a {@code .sm} file into warps. Each puts the chart's clock back, and the chart
 * then skips beats until the clock has caught up.
 */
final class ImpliedWarps {
    /** StepMania takes any tempo above this to mean that no time passes. */
    private static final double INSTANT_TEMPO = 9_999_999;

    private record Entry(Change change, boolean isTempo) {}

    private final List<Change> tempos = new ArrayList<>();
    private final List<Change> stops = new ArrayList<>();
    private final List<Change> warps = new ArrayList<>();
    private double beat;
    private double tempo;
    private boolean warping;
    private double warpStart;
    private double secondsBehind;

    private ImpliedWarps(double firstTempo) {
        setTempo(firstTempo);
    }

    /** Converts the changes. There must be a tempo, no value may be 0, and no stop may come before beat 0. */
    static StepTiming.Changes resolve(List<Change> tempos, List<Change> stops, List<Change> delays) {
        List<Change> sorted =
                tempos.stream().sorted(Comparator.comparingDouble(Change::beat)).toList();
        Change first = sorted.stream()
                .filter(tempo -> tempo.beat() <= 0)
                .reduce((earlier, later) -> later)
                .orElse(sorted.get(0));
        ImpliedWarps chart = new ImpliedWarps(first.value());
        Stream.concat(
                        sorted.stream().filter(tempo -> tempo.beat() > 0).map(tempo -> new Entry(tempo, true)),
                        stops.stream().map(stop -> new Entry(stop, false)))
                .sorted(Comparator.comparingDouble(entry -> entry.change().beat()))
                .forEachOrdered(chart::apply);
        chart.advanceTo(Double.POSITIVE_INFINITY);
        if (chart.warping) {
            chart.endWarp(Double.POSITIVE_INFINITY);
        }
        return new StepTiming.Changes(chart.tempos, chart.stops, delays, chart.warps, List.of());
    }

    private void apply(Entry entry) {
        advanceTo(entry.change().beat());
        if (entry.isTempo()) {
            setTempo(entry.change().value());
        } else {
            stop(entry.change().value());
        }
    }

    private void advanceTo(double next) {
        if (warping && tempo <= INSTANT_TEMPO) {
            double seconds = (next - beat) * StepTiming.SECONDS_PER_MINUTE / tempo;
            if (seconds > secondsBehind) {
                endWarp(beat + secondsBehind * tempo / StepTiming.SECONDS_PER_MINUTE);
            } else {
                secondsBehind -= seconds;
            }
        }
        beat = next;
    }

    private void setTempo(double next) {
        tempo = next;
        if (tempoWarps()) {
            beginWarp();
        } else {
            tempos.add(new Change(beat, tempo));
        }
    }

    private void stop(double seconds) {
        double left = seconds - secondsBehind;
        if (left <= 0) {
            beginWarp();
            secondsBehind = -left;
            return;
        }
        stops.add(new Change(beat, left));
        if (warping) {
            endWarp(beat);
        }
        if (tempoWarps()) {
            beginWarp();
        }
    }

    private boolean tempoWarps() {
        return tempo < 0 || tempo > INSTANT_TEMPO;
    }

    private void beginWarp() {
        if (!warping) {
            warping = true;
            warpStart = beat;
        }
    }

    private void endWarp(double end) {
        warps.add(new Change(warpStart, end - warpStart));
        warping = false;
        secondsBehind = 0;
    }
}
