package dogwatch.styles.sound;

import java.util.Comparator;
import java.util.List;

/**
 * Music that is played with sample-accurate timing, and never detuned.
 *
 * @param cues in order of their notes' delays, which count from the track's start
 */
public record Track(List<Cue> cues) {
    /** A note, and the number of the part that it belongs to, by which it can be silenced. */
    public record Cue(Note note, int part) {}

    public Track {
        cues = cues.stream()
                .sorted(Comparator.comparingDouble(cue -> cue.note().delay()))
                .toList();
    }
}
