package dogwatch.styles.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrackTest {
    private static final int HALF_A_SECOND = Synth.SAMPLE_RATE / 2;

    private final Synth synth = new Synth();
    private final Track track =
            new Track(List.of(new Track.Cue(Note.of(Note.Wave.SQUARE, 440, 0.2).after(0.5), 1)));

    private OptionalInt firstSound() {
        short[] samples = new short[Synth.SAMPLE_RATE];
        synth.render(samples, new short[samples.length]);
        return IntStream.range(0, samples.length)
                .filter(index -> samples[index] != 0)
                .findFirst();
    }

    @Test
    void aNoteBeginsOnItsSampleCountedFromTheTracksStart() {
        synth.render(new short[1000], new short[1000]);
        synth.setTrack(track);
        assertThat(synth.trackStart()).hasValue(1000);
        assertThat(firstSound().orElseThrow()).isBetween(HALF_A_SECOND, HALF_A_SECOND + 2);
        assertThat(synth.silent()).as("its clock must run on through a rest").isFalse();
    }

    @Test
    void aSilencedPartAndAStoppedTrackMakeNoSound() {
        synth.setTrack(track);
        synth.silence(1, true);
        assertThat(firstSound()).isEmpty();
        synth.setTrack(track);
        synth.setTrack(null);
        assertThat(firstSound()).isEmpty();
        assertThat(synth.silent()).isTrue();
    }
}
