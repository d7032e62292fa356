package dogwatch.app.format.song;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shares a MIDI file's notes out: the top of its highest busy strand is the lead, and the bottom of its lowest the bass. */
final class MidiBand {
    private static final int DRUM_CHANNEL = 9;
    private static final List<Integer> KICKS = List.of(35, 36);
    private static final List<Integer> SNARES = List.of(37, 38, 39, 40);

    /** A strand with less than this share of the busiest one's notes is an ornament. */
    private static final double BUSY_SHARE = 0.25;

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
        int busiest = strands.stream().mapToInt(List::size).max().orElseThrow();
        List<List<MidiReader.Played>> byHeight = strands.stream()
                .filter(strand -> strand.size() >= BUSY_SHARE * busiest)
                .sorted(Comparator.comparingDouble(strand -> strand.stream()
                        .mapToInt(MidiReader.Played::pitch)
                        .average()
                        .orElseThrow()))
                .toList();
        Comparator<MidiReader.Played> byPitch = Comparator.comparingInt(MidiReader.Played::pitch);
        Collection<MidiReader.Played> lead = line(byHeight.get(byHeight.size() - 1), BinaryOperator.maxBy(byPitch));
        Collection<MidiReader.Played> bass = line(byHeight.get(0), BinaryOperator.minBy(byPitch));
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

    /** One note for each moment. */
    private static Collection<MidiReader.Played> line(
            List<MidiReader.Played> strand, BinaryOperator<MidiReader.Played> keep) {
        return strand.stream()
                .collect(Collectors.toMap(note -> SongFile.millis(note.at()), note -> note, keep, TreeMap::new))
                .values();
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
