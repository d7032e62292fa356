package dogwatch.app.format.song;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Arranges a MIDI file's notes into parts. A strand is one channel of one track. The lead plays the top notes of the
 * highest busy strand, and the bass the bottom notes of the lowest. During a long rest, each borrows notes from the
 * next strand that is playing.
 */
final class MidiBand {
    private static final int DRUM_CHANNEL = 9;
    private static final List<Integer> KICKS = List.of(35, 36);
    private static final List<Integer> SNARES = List.of(37, 38, 39, 40);

    /** A strand with less than this share of the busiest one's notes is an ornament. */
    private static final double BUSY_SHARE = 0.25;

    /** A rest longer than this is filled with notes borrowed from another strand. */
    private static final int LONGEST_REST_MILLIS = 4000;

    /** A borrowed note keeps this far from the notes on either side of the rest. */
    private static final int CLEARANCE_MILLIS = 250;

    private static final int SHORTEST_MILLIS = 120;
    private static final int LONGEST_MILLIS = 2000;

    private MidiBand() {}

    static Song arrange(String title, List<MidiReader.Played> notes) {
        List<MidiReader.Played> tuned =
                notes.stream().filter(note -> note.channel() != DRUM_CHANNEL).toList();
        Collection<List<MidiReader.Played>> strands = (tuned.isEmpty() ? notes : tuned)
                .stream()
                        .collect(Collectors.groupingBy(MidiReader.Played::strand, TreeMap::new, Collectors.toList()))
                        .values();
        Comparator<MidiReader.Played> lowToHigh = Comparator.comparingInt(MidiReader.Played::pitch);
        List<NavigableMap<Integer, MidiReader.Played>> tops = ranked(strands, -1).stream()
                .map(strand -> line(strand, BinaryOperator.maxBy(lowToHigh)))
                .toList();
        List<NavigableMap<Integer, MidiReader.Played>> bottoms = ranked(strands, 1).stream()
                .map(strand -> line(strand, BinaryOperator.minBy(lowToHigh)))
                .toList();
        int room = Song.MOST_NOTES - tops.get(0).size() - bottoms.get(0).size();
        List<MidiReader.Played> lead = withRestsFilled(tops, room / 2);
        List<MidiReader.Played> bass = withRestsFilled(bottoms, room / 2);
        Set<MidiReader.Played> taken =
                Stream.concat(lead.stream(), bass.stream()).collect(Collectors.toSet());
        return SongFile.song(
                title,
                Stream.concat(part(Voice.LEAD, lead).stream(), part(Voice.BASS, bass).stream())
                        .toList(),
                notes.stream()
                        .filter(note -> !taken.contains(note))
                        .map(note -> note(backing(note), note))
                        .toList());
    }

    /** Sorts busy strands before ornaments, and each group from low to high, or from high to low if the sign is -1. */
    private static List<List<MidiReader.Played>> ranked(Collection<List<MidiReader.Played>> strands, int sign) {
        record Ranked(List<MidiReader.Played> notes, boolean ornament, double height) {}
        int busiest = strands.stream().mapToInt(List::size).max().orElseThrow();
        return strands.stream()
                .map(strand -> new Ranked(
                        strand,
                        strand.size() < BUSY_SHARE * busiest,
                        strand.stream().collect(Collectors.averagingInt(MidiReader.Played::pitch))))
                .sorted(Comparator.comparing(Ranked::ornament).thenComparingDouble(each -> sign * each.height()))
                .map(Ranked::notes)
                .toList();
    }

    /** Reduces a strand to one note per start time, keyed in milliseconds. */
    private static NavigableMap<Integer, MidiReader.Played> line(
            List<MidiReader.Played> strand, BinaryOperator<MidiReader.Played> keep) {
        return strand.stream()
                .collect(Collectors.toMap(note -> SongFile.millis(note.at()), note -> note, keep, TreeMap::new));
    }

    /** Returns the first line, with its long rests filled from the other lines in order. */
    private static List<MidiReader.Played> withRestsFilled(
            List<NavigableMap<Integer, MidiReader.Played>> lines, int mostBorrowed) {
        NavigableSet<Integer> onsets = new TreeSet<>(lines.get(0).keySet());
        NavigableMap<Integer, MidiReader.Played> borrowed = new TreeMap<>();
        for (NavigableMap<Integer, MidiReader.Played> line : lines.subList(1, lines.size())) {
            Map<Integer, MidiReader.Played> fitting = new TreeMap<>(line);
            fitting.keySet().removeIf(at -> !inLongRest(onsets, at));
            borrowed.putAll(fitting);
            onsets.addAll(fitting.keySet());
        }
        return Stream.concat(
                        lines.get(0).values().stream(),
                        SongFile.thinned(List.copyOf(borrowed.values()), mostBorrowed).stream())
                .toList();
    }

    private static boolean inLongRest(NavigableSet<Integer> onsets, int at) {
        int before = requireNonNullElse(onsets.floor(at), -CLEARANCE_MILLIS);
        Integer after = onsets.ceiling(at);
        if (after == null) {
            // After its last note, an instrument lets that note ring out before it borrows any.
            return at - before > LONGEST_MILLIS;
        }
        return after - before > LONGEST_REST_MILLIS && Math.min(at - before, after - at) >= CLEARANCE_MILLIS;
    }

    private static List<SongNote> part(Voice voice, Collection<MidiReader.Played> line) {
        return SongNote.inLanes(line.stream().map(note -> note(voice, note)).toList());
    }

    private static Voice backing(MidiReader.Played note) {
        if (note.channel() != DRUM_CHANNEL) {
            return Voice.CHORDS;
        } else if (KICKS.contains(note.pitch())) {
            return Voice.KICK;
        }
        return SNARES.contains(note.pitch()) ? Voice.SNARE : Voice.HAT;
    }

    private static SongNote note(Voice voice, MidiReader.Played note) {
        int length = (int)
                Numbers.clamp((double) ShipTime.millis(note.until() - note.at()), SHORTEST_MILLIS, LONGEST_MILLIS);
        return new SongNote(voice, SongFile.millis(note.at()), length, note.pitch(), 0);
    }
}
