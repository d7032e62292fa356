package dogwatch.styles.sound;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Renders a {@link Track} as samples. */
final class TrackVoice {
    private static final int MOST_SOUNDING = 48;

    private final Track track;
    private final long firstSample;
    private final Set<Integer> silenced = new HashSet<>();
    private final List<NoteVoice> sounding = new ArrayList<>();
    private final @Nullable BackingVoice backing;
    private int next;
    private long samples;

    /** {@code firstSample} is the number of samples that the synthesiser had rendered when the track began. */
    TrackVoice(Track track, long firstSample) {
        this.track = track;
        this.firstSample = firstSample;
        Track.Backing recorded = track.backing();
        backing = recorded == null ? null : new BackingVoice(recorded);
    }

    long firstSample() {
        return firstSample;
    }

    void silence(int part, boolean silent) {
        if (silent) {
            silenced.add(part);
        } else {
            silenced.remove(part);
        }
    }

    /** Returns one side of the recorded sound at the sample that {@link #next} last rendered. */
    double recorded(int side) {
        return backing == null ? 0 : backing.level(side);
    }

    /** Returns the next sample of the notes. A silenced part's notes keep running, so that a late key resumes it in mid-note. */
    double next(double hiss) {
        double seconds = (double) samples++ / Synth.SAMPLE_RATE;
        boolean recorded = backing != null && backing.moveTo(seconds);
        while (next < track.cues().size() && track.cues().get(next).note().delay() <= seconds) {
            Track.Cue cue = track.cues().get(next++);
            sounding.removeIf(NoteVoice::over);
            if (!recorded && sounding.size() < MOST_SOUNDING) {
                sounding.add(new NoteVoice(cue.note().after(0), 1, 1, cue.part()));
            }
        }
        double level = 0;
        for (NoteVoice voice : sounding) {
            double own = voice.next(hiss);
            level += silenced.contains(voice.part()) ? 0 : own;
        }
        return level;
    }
}
