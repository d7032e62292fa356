package dogwatch.app.format.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.app.format.TestMedia;
import dogwatch.app.format.UserError;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AudioDecoderTest {
    @SuppressWarnings("ArrayRecordComponent") // it is never compared
    private record Decoded(int rate, short[] stereo) {
        /** Returns -1 if that side stays quiet. */
        double onsetMillis(int side) {
            return IntStream.range(0, stereo.length / 2)
                    .filter(frame -> Math.abs(stereo[2 * frame + side]) > 4000)
                    .mapToDouble(frame -> 1000.0 * frame / rate)
                    .findFirst()
                    .orElse(-1);
        }
    }

    private static Decoded decode(byte[] bytes) {
        try (AudioDecoder sound =
                AudioDecoder.open(new ByteArrayInputStream(bytes)).orElseThrow(() -> new UserError("unknown"))) {
            short[] all = new short[0];
            for (short[] more = sound.next(); more.length > 0; more = sound.next()) {
                all = ArrayUtils.addAll(all, more);
            }
            return new Decoded(sound.rate(), all);
        }
    }

    /** StepMania plays the 1,105 samples of the encoder's and decoder's delay, and the 1,152 of an "Info" frame. */
    @ParameterizedTest
    @CsvSource({
        "beep-48k.ogg, 48000, 0, false",
        "beep-xing.mp3, 44100, 1105, false",
        "beep-info.mp3, 44100, 2257, false",
        "beep-bare-mono.mp3, 22050, 1105, true"
    })
    void aSoundStartsWhereStepManiaStartsItWithOrWithoutTags(String name, int rate, int lateSamples, boolean mono)
            throws IOException {
        byte[] plain = TestMedia.sound(name);
        // The tag is 40,000 bytes long, and holds what looks like another MP3.
        byte[] tag = ArrayUtils.addAll(
                new byte[] {'I', 'D', '3', 3, 0, 0, 0, 2, 56, 64},
                Arrays.copyOf(TestMedia.sound("beep-info.mp3"), 40_000));
        byte[] closingTag = Arrays.copyOf(new byte[] {'T', 'A', 'G'}, 128);
        for (byte[] bytes : List.of(plain, ArrayUtils.addAll(ArrayUtils.addAll(tag, plain), closingTag))) {
            Decoded sound = decode(bytes);
            assertThat(sound.rate()).isEqualTo(rate);
            assertThat(sound.onsetMillis(0)).isCloseTo(250 + 1000.0 * lateSamples / rate, within(0.5));
            assertThat(sound.onsetMillis(1)).isEqualTo(mono ? sound.onsetMillis(0) : -1);
        }
    }

    @ParameterizedTest
    @CsvSource({"PCM_UNSIGNED, 8", "PCM_SIGNED, 16", "PCM_SIGNED, 24", "PCM_FLOAT, 32"})
    void aWavOfAnyDepthKeepsItsLengthAndLevel(String encoding, int bits) throws Exception {
        AudioInputStream tone = AudioSystem.getAudioInputStream(
                new ByteArrayInputStream(TestMedia.tone(AudioFileFormat.Type.WAVE, 8000, 1)));
        AudioFormat wanted = new AudioFormat(new AudioFormat.Encoding(encoding), 8000, bits, 1, bits / 8, 8000, false);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        AudioSystem.write(AudioSystem.getAudioInputStream(wanted, tone), AudioFileFormat.Type.WAVE, file);

        short[] stereo = decode(file.toByteArray()).stereo();
        assertThat(stereo).hasSize(16_000);
        assertThat(IntStream.range(0, stereo.length).map(at -> stereo[at]).max().orElseThrow())
                .isCloseTo(12_000, within(300));
    }

    @Test
    void noiseAndPicturesAreNotTakenForMp3() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            byte[] noise = new byte[50_000];
            random.nextBytes(noise);
            assertThat(AudioDecoder.open(new ByteArrayInputStream(noise))).isEmpty();
        }
        assertThat(AudioDecoder.open(new ByteArrayInputStream(TestMedia.png(9, 9))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"beep-48k.ogg", "beep-info.mp3", "beep-xing.mp3"})
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aDamagedOrTruncatedFileIsPlayedOrRefusedButNeverHangs(String name) throws IOException {
        Random random = new Random(1);
        int whole = decode(TestMedia.sound(name)).stereo().length;
        for (int trial = 0; trial < 25; trial++) {
            byte[] bytes = TestMedia.sound(name);
            for (int fault = 0; fault < 5; fault++) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            try {
                assertThat(decode(Arrays.copyOf(bytes, random.nextInt(bytes.length)))
                                .stereo()
                                .length)
                        .isLessThanOrEqualTo(whole);
            } catch (UserError refusal) {
                assertThat(refusal).hasMessageMatching("unknown|is damaged, and cannot be played");
            }
        }
    }
}
