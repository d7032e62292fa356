package dogwatch.styles.sound;

import java.util.Comparator;
import java.util.List;

/**
 * Music that is played to the sample, and never detuned.
 *
 * @param cues in order of their notes' delays, which count from the track's start
 */
public record Track(List<Cue> cues) {
    /** A note, and the part that it can be silenced with. */
    public record Cue(Note note, int part) {}

    public Track {
        cues = cues.stream()
                .sorted(Comparator.comparingDouble(cue -> cue.note().delay()))
                .toList();
    }
}
