package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.audio.SoundFile;
import dogwatch.styles.sound.SoundClip;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"wav", "tone-mono", "tone-stereo"})
    void aToneKeepsItsLengthPitchAndLevelWhateverItsFormat(String kind) throws IOException {
        SoundClip clip = SoundFile.decode(
                kind.equals("wav") ? TestMedia.tone(AudioFileFormat.Type.WAVE, 8000, 1) : TestMedia.ogg(kind));

        double[] middle = IntStream.range(2500, 7500)
                .mapToDouble(tick -> clip.levelAt(tick / 10_000.0))
                .toArray();
        assertThat(clip.seconds()).isBetween(0.95, 1.1);
        assertThat(IntStream.range(1, middle.length)
                        .filter(index -> middle[index - 1] < 0 && middle[index] >= 0)
                        .count())
                .isBetween(218L, 222L);
        assertThat(Arrays.stream(middle).max().orElseThrow()).isBetween(0.3, 0.45);
    }

    @Test
    void whatCannotBePlayedIsRefusedWithItsReason() throws IOException {
        byte[] ogg = TestMedia.ogg("tone-stereo");
        for (byte[] other :
                List.of(TestMedia.tone(AudioFileFormat.Type.AIFF, 8000, 1), TestMedia.png(2, 2), new byte[0])) {
            assertThatThrownBy(() -> SoundFile.decode(other)).hasMessage("is not a WAV or Ogg Vorbis sound");
        }
        for (byte[] lengthy :
                List.of(TestMedia.tone(AudioFileFormat.Type.WAVE, 1000, 121), TestMedia.ogg("silence-130-s"))) {
            assertThatThrownBy(() -> SoundFile.decode(lengthy))
                    .hasMessage("lasts longer than the limit of 120 seconds");
        }
        assertThatThrownBy(() -> SoundFile.decode(TestMedia.tone(AudioFileFormat.Type.WAVE, 8000, 0)))
                .hasMessage("holds no sound");
        assertThatThrownBy(() -> SoundFile.decode(Arrays.copyOf(ogg, ogg.length / 2)))
                .isInstanceOf(UserError.class);
    }

    @Test
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aDamagedOggIsPlayedOrRefusedButNeverHangs() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int trial = 0; trial < 30; trial++) {
            byte[] ogg = TestMedia.ogg("tone-mono");
            for (int fault = 0; fault < 3; fault++) {
                ogg[random.nextInt(ogg.length)] = (byte) random.nextInt();
            }
            try {
                assertThat(SoundFile.decode(ogg).seconds()).isPositive();
            } catch (UserError refusal) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
