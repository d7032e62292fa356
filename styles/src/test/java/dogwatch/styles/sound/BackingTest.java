package dogwatch.styles.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class BackingTest {
    private static final List<Track.Cue> NOTE_AT_HALF_A_SECOND =
            List.of(new Track.Cue(Note.of(Note.Wave.SQUARE, 440, 0.2).after(0.5), 1));

    private final Synth synth = new Synth();
    private final short[] left = new short[Synth.SAMPLE_RATE];
    private final short[] right = new short[Synth.SAMPLE_RATE];
    private final AtomicInteger opened = new AtomicInteger();
    private final AtomicInteger closed = new AtomicInteger();

    /** Silence, but for the last tenth of each second on the left. */
    private AudioStream pulses(int rate, double seconds, double from) {
        return AudioStream.open(
                () -> {
                    opened.incrementAndGet();
                    return Optional.of(new AudioSource() {
                        private long frame;

                        @Override
                        public int rate() {
                            return rate;
                        }

                        @Override
                        public short[] next() {
                            short[] samples = new short[2 * (int) Math.min(1000, Math.round(seconds * rate) - frame)];
                            for (int at = 0; at < samples.length; at += 2) {
                                samples[at] = (short) (frame++ % rate >= rate * 9 / 10 ? 20_000 : 0);
                            }
                            return samples;
                        }

                        @Override
                        public void close() {
                            closed.incrementAndGet();
                        }
                    });
                },
                from);
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            LockSupport.parkNanos(1_000_000);
        }
    }

    private void playASecond(AudioStream audio, double from, double speed) {
        synth.setTrack(new Track(NOTE_AT_HALF_A_SECOND, new Track.Backing(audio, from, 1000, speed)));
        synth.render(left, right);
    }

    private static double firstSound(short[] side) {
        return IntStream.range(0, side.length)
                        .filter(at -> Math.abs(side[at]) > 2000)
                        .findFirst()
                        .orElse(-Synth.SAMPLE_RATE)
                / (double) Synth.SAMPLE_RATE;
    }

    @ParameterizedTest
    @CsvSource({"44100, 0, 1, 0.9", "48000, 180.5, 1, 0.4", "22050, -0.05, 1, 0.95", "48000, 599.6, 0.5, 0.6"})
    void theRecordingIsHeardOnTimeAndOnItsOwnSideInPlaceOfTheNotes(int rate, double from, double speed, double due)
            throws InterruptedException {
        try (AudioStream audio = pulses(rate, 601, from)) {
            await(() -> audio.has(from + 1.1));
            playASecond(audio, from, speed);
        }
        assertThat(firstSound(left)).isCloseTo(due, within(0.0002));
        assertThat(right).containsOnly(0);
        await(() -> closed.get() == 1);
    }

    @Test
    void theNotesTakeOverWhereTheRecordingEndsOrIsBroken() throws InterruptedException {
        try (AudioStream brief = pulses(44_100, 0.3, 0);
                AudioStream broken = AudioStream.open(
                        () -> {
                            throw new IllegalStateException("It is broken.");
                        },
                        0)) {
            await(() -> brief.end().isPresent() && broken.end().isPresent());
            assertThat(brief.end()).hasValue(new AudioStream.End(0.3, Optional.empty()));
            assertThat(broken.end()).hasValue(new AudioStream.End(0, Optional.of("It is broken.")));
            for (AudioStream audio : List.of(brief, broken)) {
                playASecond(audio, 0, 1);
                assertThat(firstSound(right)).isBetween(0.5, 0.505);
            }
        }
    }

    @Test
    void goingBackALittleNeedsNoDecodingAndGoingBackFarStartsAgain() throws InterruptedException {
        try (AudioStream audio = pulses(44_100, 100, 60)) {
            await(() -> audio.has(65));
            assertThat(audio.has(50)).isTrue();
            assertThat(audio.has(10)).isFalse();
            assertThat(audio.has(90)).isFalse();
            assertThat(opened).hasValue(1);
            audio.want(10.5);
            await(() -> opened.get() == 2 && audio.has(10.5) && audio.has(12));
            playASecond(audio, 10.5, 1);
            assertThat(firstSound(left)).isCloseTo(0.4, within(0.0002));
        }
    }
}
