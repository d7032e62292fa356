package dogwatch.sim.song;

import dogwatch.sim.contract.Numbers;
import java.util.List;

/**
 * One note. Times are milliseconds.
 *
 * @param pitch as in MIDI, where 60 is middle C
 * @param lane from 0 to 3; it matters only for an instrument
 */
public record SongNote(Voice voice, int at, int length, int pitch, int lane) {
    public static final int LANES = 4;
    public static final int HIGHEST_PITCH = 127;

    public SongNote {
        Numbers.require("at", at, 0, Song.LONGEST_MILLIS);
        Numbers.require("length", length, 1, Song.LONGEST_MILLIS);
        Numbers.require("pitch", pitch, 0, HIGHEST_PITCH);
        Numbers.require("lane", lane, 0, LANES - 1);
    }

    /** Assigns lanes to the notes, so that one pitch always has the same lane and the next pitch up has the next. */
    public static List<SongNote> inLanes(List<SongNote> line) {
        List<Integer> pitches =
                line.stream().map(SongNote::pitch).distinct().sorted().toList();
        return line.stream()
                .map(note ->
                        new SongNote(note.voice, note.at, note.length, note.pitch, pitches.indexOf(note.pitch) % LANES))
                .toList();
    }
}
