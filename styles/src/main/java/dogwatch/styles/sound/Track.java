package dogwatch.styles.sound;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Music that is played with sample-accurate timing, and never detuned.
 *
 * @param cues in order of their notes' delays, which count from the track's start
 * @param backing a recorded sound. The cues are heard only where it has nothing to play
 */
public record Track(List<Cue> cues, @Nullable Backing backing) {
    /**
     * A recorded sound and how it is played. Times are seconds into that sound.
     *
     * @param from where it is at the track's start, which is below 0 if it begins later
     * @param until where it has faded out
     * @param speed 1 for the usual speed; the pitch follows it
     */
    public record Backing(AudioStream audio, double from, double until, double speed) {}

    public Track(List<Cue> cues) {
        this(cues, null);
    }

    /** A note, and the number of the part that it belongs to, by which it can be silenced. */
    public record Cue(Note note, int part) {}

    public Track {
        cues = cues.stream()
                .sorted(Comparator.comparingDouble(cue -> cue.note().delay()))
                .toList();
    }
}
