package dogwatch.styles.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How the mixer deals with devices that come, go and rest. */
class LineMixerTest {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Track SONG = new Track(List.of());

    /** A hundred blocks of 256 samples. */
    private static final long HUNDRED_BLOCKS_MILLIS = 580;

    private final Queue<FakeLine> pluggedIn = new ConcurrentLinkedQueue<>();
    private final FakeLine first = new FakeLine();
    private final FakeLine second = new FakeLine();
    private LineMixer mixer;

    @BeforeEach
    void startWithNoDevice() {
        mixer = LineMixer.on(
                format -> {
                    FakeLine next = pluggedIn.poll();
                    if (next == null) {
                        throw new LineUnavailableException("no device");
                    }
                    return next.asLine();
                },
                Duration.ofMillis(5),
                Duration.ofMillis(500));
        await("the mixer finds no device", () -> !mixer.audible());
    }

    @AfterEach
    void stop() {
        mixer.stop();
    }

    private static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline).as(what).isNegative();
            Thread.onSpinWait();
        }
    }

    private void plugIn(FakeLine line) {
        pluggedIn.add(line);
        await("the mixer finds the device", mixer::audible);
        await("the line is stopped for a rest", () -> !line.running());
    }

    private void playHundredBlocksOfASong(FakeLine line) {
        line.allow(100);
        mixer.playTrack(SONG);
        await("the blocks are played", line::blocked);
    }

    @Test
    void aDeviceThatIsPluggedInAfterTheStartIsUsed() {
        plugIn(first);
        mixer.play(Sounds.GO);
        assertThat(first.heard).succeedsWithin(PATIENCE);
    }

    @ParameterizedTest
    @EnumSource(names = {"RETURN_SHORT", "BLOCK"})
    void anUnpluggedDeviceIsClosedAndTheNextOneKeepsTime(FakeLine.Writes unplugged) {
        plugIn(first);
        playHundredBlocksOfASong(first);
        first.set(unplugged);
        first.allow(1);
        assertThat(first.closed).succeedsWithin(PATIENCE);
        await("the mixer falls silent", () -> !mixer.audible());
        assertThat(mixer.trackMillis()).isEmpty();

        plugIn(second);
        assertThat(mixer.trackMillis())
                .as("the song has moved on, so the game must start it again")
                .isEmpty();
        playHundredBlocksOfASong(second);
        assertThat(mixer.trackMillis()).hasValue(HUNDRED_BLOCKS_MILLIS);
    }

    @ParameterizedTest
    @ValueSource(ints = {-400, 0, 400})
    void aSongAfterARestKeepsTimeWhateverTheDeviceCountedMeanwhile(int millis) {
        plugIn(first);
        first.shiftPosition((long) millis * Synth.SAMPLE_RATE / 1000);
        first.allow(0);
        mixer.playTrack(SONG);
        await("the first block is offered", first::blocked);
        assertThat(mixer.trackMillis()).as("nothing has been played yet").hasValue(0);

        first.allow(100);
        await("the blocks are played", first::blocked);
        assertThat(mixer.trackMillis()).hasValue(HUNDRED_BLOCKS_MILLIS);
    }

    @Test
    void theClockDoesNotFollowADeviceThatJumpsBack() {
        plugIn(first);
        playHundredBlocksOfASong(first);
        first.shiftPosition(-Synth.SAMPLE_RATE / 2);
        first.allow(1);
        await("the block is played", first::blocked);
        assertThat(mixer.trackMillis().orElseThrow()).isGreaterThanOrEqualTo(HUNDRED_BLOCKS_MILLIS);
    }
}
