package dogwatch.styles.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Proxy;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SoundTest {
    private static short[] render(Synth synth, double seconds) {
        short[] samples = new short[(int) (Synth.SAMPLE_RATE * seconds)];
        synth.render(samples, new short[samples.length]);
        return samples;
    }

    private static int peak(short[] samples, double from, double to) {
        return IntStream.range((int) (from * Synth.SAMPLE_RATE), (int) (to * Synth.SAMPLE_RATE))
                .map(i -> Math.abs(samples[i]))
                .max()
                .orElseThrow();
    }

    @Test
    void aNoteSwellsInFiveMillisecondsKeepsItsPitchAndDiesAway() {
        Synth synth = new Synth();
        synth.add(Sound.of(Note.of(Note.Wave.SINE, 2000, 0.5)));
        short[] samples = render(synth, 0.6);
        long risingEdges = IntStream.range(1, Synth.SAMPLE_RATE / 4)
                .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
                .count();

        assertThat(peak(samples, 0, 0.001)).isLessThan(peak(samples, 0.005, 0.006) / 3);
        assertThat(risingEdges * 4).isBetween(1935L, 2065L);
        assertThat(peak(samples, 0.5, 0.6)).isZero();
        assertThat(synth.silent()).isTrue();
    }

    @Test
    void aClipIsPlayedOnceAtTheVolumeOfTheAlerts() {
        short[] second = new short[Synth.SAMPLE_RATE];
        Arrays.fill(second, (short) 10_000);
        Synth synth = new Synth();
        synth.add(new SoundClip(ShortBuffer.wrap(second), Synth.SAMPLE_RATE));
        assertThat(peak(render(synth, 0.5), 0, 0.5)).isBetween(5000, 7000);
        synth.setVolumes(Volumes.DEFAULT.withAlerts(0));
        assertThat(peak(render(synth, 0.5), 0, 0.5)).isZero();
        assertThat(synth.silent()).isTrue();
    }

    @Test
    void theDroneSoundsUntilItIsSilenced() {
        Synth synth = new Synth();
        synth.setDrone(new Drone(220, 223, 0.2, 0.05));
        assertThat(peak(render(synth, 1), 0.5, 1)).isGreaterThan(3000);
        synth.setDrone(Drone.SILENT);
        assertThat(peak(render(synth, 1), 0.5, 1)).isZero();
    }

    @Test
    void eachChannelHasItsOwnVolumeAndTheHumGoesOnUnderAGamesDrone() {
        Sound beep = Sound.of(Note.of(Note.Wave.SINE, 2000, 0.1));
        Synth synth = new Synth();
        synth.add(beep);
        int full = peak(render(synth, 0.2), 0, 0.2);
        synth.setVolumes(Volumes.DEFAULT.withControls(0).withAlerts(50));
        synth.add(beep);
        synth.setDrone(new Drone(220, 223, 0.2, 0.05));
        assertThat(synth.silent()).isTrue();
        synth.add(beep.on(Channel.ALERTS));
        assertThat(peak(render(synth, 0.2), 0, 0.2)).isCloseTo(full / 4, within(full / 40));

        synth.setHum(new Drone(80, 160, 0.2, 0));
        synth.setDrone(Drone.SILENT);
        assertThat(peak(render(synth, 1), 0.5, 1)).isGreaterThan(3000);
        synth.setVolumes(Volumes.DEFAULT.withOn(false));
        assertThat(peak(render(synth, 1), 0.5, 1)).isZero();
    }

    @Test
    void progressClimbsAPentatonicScale() {
        List<Long> semitones = IntStream.range(0, 6)
                .mapToObj(step -> Math.round(
                        12 * Math.log(Sounds.progress(step).notes().get(0).hertz() / 261.63) / Math.log(2)))
                .toList();
        assertThat(semitones).containsExactly(4L, 7L, 9L, 12L, 14L, 16L);
    }

    @Test
    @Timeout(10)
    void withNoDeviceItFallsSilent() {
        LineMixer mixer = LineMixer.on(format -> {
            throw new LineUnavailableException("no card");
        });
        while (mixer.audible()) {
            mixer.play(Sounds.PRESS);
            Thread.onSpinWait();
        }
        mixer.setVolumes(Volumes.DEFAULT);
        assertThat(mixer.audible()).isFalse();
        mixer.stop();
    }

    @Test
    void withADeviceASoundReachesTheLine() throws Exception {
        CompletableFuture<Void> heard = new CompletableFuture<>();
        SourceDataLine line = (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (proxy, method, args) -> switch (method.getName()) {
                    case "isOpen" -> !heard.isDone();
                    case "getLongFramePosition" -> 0L;
                    case "write" -> {
                        byte[] bytes = (byte[]) args[0];
                        if (!Arrays.equals(bytes, new byte[bytes.length])) {
                            heard.complete(null);
                        }
                        yield bytes.length;
                    }
                    default -> null;
                });
        LineMixer mixer = LineMixer.on(format -> line);
        mixer.play(Sounds.GO);
        assertThat(heard).succeedsWithin(10, TimeUnit.SECONDS);
        mixer.stop();
    }

    @Test
    void aTracksClockIsWhatTheDeviceHasPlayedAndNotWhatItHasBeenGiven() {
        CompletableFuture<Void> started = new CompletableFuture<>();
        CompletableFuture<Void> asked = new CompletableFuture<>();
        CompletableFuture<Void> read = new CompletableFuture<>();
        AtomicInteger blocks = new AtomicInteger();
        SourceDataLine line = (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (proxy, method, args) -> switch (method.getName()) {
                    case "open" -> started.join();
                    case "isOpen" -> blocks.incrementAndGet() < 400 || (asked.complete(null) && read.join() != null);
                    case "write" -> args[2];
                    case "getLongFramePosition" -> (long) Synth.SAMPLE_RATE;
                    default -> null;
                });
        LineMixer mixer = LineMixer.on(format -> line);
        mixer.playTrack(new Track(List.of()));
        started.complete(null);
        assertThat(asked).succeedsWithin(10, TimeUnit.SECONDS);
        assertThat(mixer.trackMillis().orElseThrow()).isBetween(1000L, 1050L);
        read.complete(null);
        mixer.stop();
    }
}
