package dogwatch.app.format.song;

import dogwatch.sim.song.Song;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/**
 * When each beat of a StepMania chart falls.
 *
 * @param offset seconds by which beat 0 comes before the start
 * @param tempos beats a minute, from each beat on
 * @param stops seconds of waiting, just after each beat
 */
record StepTiming(double offset, NavigableMap<Double, Double> tempos, NavigableMap<Double, Double> stops) {
    private static final double SECONDS_PER_MINUTE = 60;
    private static final int MOST_CHANGES = 2000;

    static StepTiming of(String offset, String tempos, String stops) {
        StepTiming timing = new StepTiming(
                offset.isBlank() ? 0 : number("OFFSET", offset), pairs("BPMS", tempos), pairs("STOPS", stops));
        if (timing.tempos.isEmpty()) {
            throw new SongFault("song.no_tempo");
        } else if (timing.tempos.values().stream().anyMatch(tempo -> tempo <= 0)
                || timing.stops.values().stream().anyMatch(stop -> stop < 0)) {
            throw new SongFault("song.backwards");
        }
        return timing;
    }

    private static NavigableMap<Double, Double> pairs(String tag, String list) {
        NavigableMap<Double, Double> pairs = new TreeMap<>();
        for (String pair : StringUtils.split(list, ',')) {
            if (!pair.isBlank()) {
                pairs.put(
                        number(tag, StringUtils.substringBefore(pair, '=')),
                        number(tag, StringUtils.substringAfter(pair, '=')));
            }
        }
        if (pairs.size() > MOST_CHANGES) {
            throw new SongFault("song.too_many_changes", tag, MOST_CHANGES);
        }
        return pairs;
    }

    private static double number(String tag, String text) {
        if (!text.strip().matches("[-+]?(\\d{1,9}(\\.\\d*)?|\\.\\d+)")) {
            throw new SongFault("song.not_a_number", tag, StringUtils.abbreviate(text.strip(), Song.LONGEST_TITLE));
        }
        return Double.parseDouble(text.strip());
    }

    double secondsAt(double beat) {
        double seconds = stops.headMap(beat, false).values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum()
                - offset;
        double from = 0;
        // The first tempo also holds before its own beat.
        double tempo = tempos.firstEntry().getValue();
        for (Map.Entry<Double, Double> change : tempos.headMap(beat, false).entrySet()) {
            double at = Math.max(0, change.getKey());
            seconds += (at - from) * SECONDS_PER_MINUTE / tempo;
            from = at;
            tempo = change.getValue();
        }
        return seconds + (beat - from) * SECONDS_PER_MINUTE / tempo;
    }
}
