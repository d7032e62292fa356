package dogwatch.app.format.song;

import dogwatch.sim.song.Song;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Turns a MIDI file's keys and tempos into notes with times. */
final class MidiReader {
    private static final double MICROS_PER_SECOND = 1e6;
    private static final double USUAL_SECONDS_PER_BEAT = MidiEvents.USUAL_MICROS_PER_BEAT / MICROS_PER_SECOND;
    private static final int CHANNELS = 16;

    /** The names that a sequencer gives a first track which the author has not named. */
    private static final Pattern PLACEHOLDER_NAME =
            Pattern.compile("(?i)\\P{L}*+((new|midi|tempo|conductor|control|master|system|untitled|unnamed)[ _-]?)?"
                    + "(track|trk|seq|sequence|song|staff|score|untitled|unnamed|no ?name|tempo|conductor)\\P{L}*+");

    /** A note as the file has it. Times are seconds. Its strand is its track and channel together. */
    record Played(int strand, int channel, int pitch, double at, double until) {}

    /** A stretch of constant tempo: its first tick, the time of that tick, and the length of each tick. */
    private record Pace(long tick, double seconds, double secondsPerTick) {
        double secondsAt(long later) {
            return seconds + (later - tick) * secondsPerTick;
        }
    }

    private record Finger(int strand, int pitch) {}

    private MidiReader() {}

    static boolean recognises(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, MidiEvents.MAGIC.length()), StandardCharsets.US_ASCII)
                .equals(MidiEvents.MAGIC);
    }

    static SongFile read(byte[] bytes, String fallbackTitle) {
        MidiEvents events = MidiEvents.parse(bytes);
        List<Played> notes = notesOf(events.keys(), paces(events));
        if (notes.isEmpty()) {
            throw new SongFault("song.no_notes");
        }
        notes.sort(Comparator.comparingDouble(Played::at));
        String name = PLACEHOLDER_NAME.matcher(events.name()).matches() ? "" : events.name();
        Song song = MidiBand.arrange(SongFile.title(name, fallbackTitle), notes);
        return new SongFile(List.of(song), notes.stream().map(Played::at).toList(), Map.of());
    }

    /** Returns the tempo map, keyed by tick. A file timed in SMPTE frames ignores tempo changes. */
    private static NavigableMap<Long, Pace> paces(MidiEvents events) {
        int division = events.division();
        double ticksPerSecond = division < 0
                ? -(division >> Byte.SIZE) * Byte.toUnsignedInt((byte) division)
                : division / USUAL_SECONDS_PER_BEAT;
        if (ticksPerSecond == 0) {
            throw new SongFault("song.damaged_midi");
        }
        NavigableMap<Long, Pace> paces = new TreeMap<>(Map.of(0L, new Pace(0, 0, 1 / ticksPerSecond)));
        events.tempos().stream()
                .filter(tempo -> division > 0)
                .sorted(Comparator.comparingLong(MidiEvents.Tempo::tick))
                .forEachOrdered(tempo -> paces.put(
                        tempo.tick(),
                        new Pace(
                                tempo.tick(),
                                paces.lastEntry().getValue().secondsAt(tempo.tick()),
                                tempo.micros() / MICROS_PER_SECOND / division)));
        return paces;
    }

    /** Pairs key presses with releases to make notes. A note that is never released has zero length. */
    private static List<Played> notesOf(List<MidiEvents.Key> keys, NavigableMap<Long, Pace> paces) {
        List<Played> notes = new ArrayList<>();
        Map<Finger, Integer> held = new HashMap<>();
        for (MidiEvents.Key key : keys) {
            double now = paces.floorEntry(key.tick()).getValue().secondsAt(key.tick());
            Finger finger = new Finger(key.track() * CHANNELS + key.channel(), key.pitch());
            Integer open = held.remove(finger);
            if (open != null) {
                notes.set(
                        open,
                        new Played(
                                finger.strand(),
                                key.channel(),
                                key.pitch(),
                                notes.get(open).at(),
                                now));
            }
            if (key.down()) {
                held.put(finger, notes.size());
                notes.add(new Played(finger.strand(), key.channel(), key.pitch(), now, now));
            }
        }
        return notes;
    }
}
