package dogwatch.sim.song;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the notes that the band plays, in order of time. Both playable instruments have at least one note.
 *
 * @param audio null for a song that is only ever synthesised
 */
public record Song(
        String title, List<SongNote> notes, @Nullable SongAudio audio) {
    public static final int LONGEST_MINUTES = 10;
    public static final int LONGEST_MILLIS = LONGEST_MINUTES * 60_000;

    /** The limit on notes, so that a recording, which holds its song, fits in one request to a host. */
    public static final int MOST_NOTES = 6000;

    public static final int LONGEST_TITLE = 60;

    /** A chart often has its last step just as its sound ends, or a little after. */
    private static final int SOUND_SLACK_MILLIS = 1000;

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

    public Song(String title, List<SongNote> notes) {
        this(title, notes, null);
    }

    public Song withAudio(SongAudio recorded) {
        return new Song(title, notes, recorded);
    }

    public List<SongNote> of(Voice voice) {
        return notes.stream().filter(note -> note.voice() == voice).toList();
    }

    /** Returns the time at which the last note begins, in milliseconds. */
    public int lastOnset() {
        return notes.get(notes.size() - 1).at();
    }

    /** Returns whether notes are left to play when a recorded sound of this length has ended. */
    public boolean outlasts(double soundSeconds) {
        return ShipTime.millis(soundSeconds) + (audio == null ? 0 : audio.startMillis()) + SOUND_SLACK_MILLIS
                < lastOnset();
    }
}
