package dogwatch.sim.song;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import java.util.Comparator;
import java.util.List;

/** All the notes that the band plays, in order of time. Both playable instruments have at least one note. */
public record Song(String title, List<SongNote> notes) {
    public static final int LONGEST_MINUTES = 10;
    public static final int LONGEST_MILLIS = LONGEST_MINUTES * 60_000;

    /** The limit on notes, so that a recording, which holds its song, fits in one request to a host. */
    public static final int MOST_NOTES = 6000;

    public static final int LONGEST_TITLE = 60;

    public Song {
        Numbers.require("the title's length", title.length(), 1, LONGEST_TITLE);
        Numbers.require("the number of notes", notes.size(), 1, MOST_NOTES);
        notes = notes.stream().sorted(Comparator.comparingInt(SongNote::at)).toList();
        for (Voice instrument : Voice.INSTRUMENTS) {
            if (notes.stream().noneMatch(note -> note.voice() == instrument)) {
                throw new IllegalArgumentException("a song needs notes for the " + Keys.of(instrument));
            }
        }
    }

    public List<SongNote> of(Voice voice) {
        return notes.stream().filter(note -> note.voice() == voice).toList();
    }

    /** Returns the time at which the last note begins, in milliseconds. */
    public int lastOnset() {
        return notes.get(notes.size() - 1).at();
    }
}
