package dogwatch.styles.sound;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays through Java Sound on a thread of its own. While there is no device it is silent, and keeps looking for one. */
public final class LineMixer implements SoundMixer {
    private static final Logger LOG = Logger.getLogger(LineMixer.class.getName());
    private static final Duration START_DELAY = Duration.ofSeconds(1);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(2);

    /** How long a write may block before it counts as stuck. This is enough for a wireless device to wake up. */
    private static final Duration LONGEST_WRITE = Duration.ofSeconds(3);

    private static final double MILLIS_PER_SECOND = 1000;

    /** Finds the line to play on. */
    @FunctionalInterface
    interface Device {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    private final Synth synth = new Synth();
    private final PlaybackClock clock = new PlaybackClock();

    /** One thread writes, and the other watches for a write that is stuck. */
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, work -> {
        Thread thread = new Thread(work, "sound");
        thread.setDaemon(true);
        return thread;
    });

    private volatile boolean unavailable;

    private LineMixer() {}

    /** Opens the device only after a moment, because loading Java Sound would delay the first screen. */
    public static LineMixer onDefaultDevice() {
        return on(AudioSystem::getSourceDataLine, START_DELAY, RETRY_DELAY, LONGEST_WRITE);
    }

    /** Returns a mixer that plays nothing, for unattended runs. */
    public static LineMixer silent() {
        LineMixer mixer = new LineMixer();
        mixer.unavailable = true;
        return mixer;
    }

    static LineMixer on(Device device) {
        return on(device, RETRY_DELAY, LONGEST_WRITE);
    }

    static LineMixer on(Device device, Duration retryDelay, Duration longestWrite) {
        return on(device, Duration.ZERO, retryDelay, longestWrite);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the work reports its own failure
    private static LineMixer on(Device device, Duration startDelay, Duration retryDelay, Duration longestWrite) {
        LineMixer mixer = new LineMixer();
        mixer.threads.scheduleWithFixedDelay(
                () -> mixer.playUntilLost(device, longestWrite),
                startDelay.toNanos(),
                retryDelay.toNanos(),
                TimeUnit.NANOSECONDS);
        return mixer;
    }

    /** Ends the mixer's threads. */
    void stop() {
        threads.shutdownNow();
    }

    @Override
    public void play(Sound sound) {
        if (audible()) {
            synth.add(sound);
        }
    }

    @Override
    public void playClip(SoundClip clip) {
        if (audible()) {
            synth.add(clip);
        }
    }

    @Override
    public void stopClips() {
        synth.stopClips();
    }

    @Override
    public void setDrone(Drone drone) {
        synth.setDrone(drone);
    }

    @Override
    public void setHum(Drone hum) {
        synth.setHum(hum);
    }

    @Override
    public void setVolumes(Volumes volumes) {
        synth.setVolumes(volumes);
    }

    @Override
    public boolean audible() {
        return !unavailable;
    }

    @Override
    public void playTrack(Track track) {
        synth.setTrack(track);
    }

    @Override
    public void stopTrack() {
        synth.setTrack(null);
    }

    @Override
    public void silence(int part, boolean silent) {
        synth.silence(part, silent);
    }

    @Override
    public OptionalLong trackMillis() {
        return synth.trackStart().stream()
                .filter(start -> audible())
                .map(start -> Math.round(MILLIS_PER_SECOND * (clock.samplesPlayed() - start) / Synth.SAMPLE_RATE))
                .findFirst();
    }

    private void playUntilLost(Device device, Duration longestWrite) {
        try (SourceDataLine line = device.line(LineWriter.FORMAT)) {
            LineWriter writer = new LineWriter(line, synth, clock);
            writer.open();
            if (unavailable) {
                synth.dropNotesAndTrack();
            }
            Future<?> watchdog = writer.closeWhenStuck(threads, longestWrite);
            try {
                while (writer.writeBlock()) {
                    unavailable = false;
                }
            } finally {
                watchdog.cancel(false);
            }
            fallSilent("it stopped taking sound");
        } catch (LineUnavailableException | RuntimeException | LinkageError e) {
            fallSilent(e.toString());
        } catch (InterruptedException e) {
            unavailable = true;
            Thread.currentThread().interrupt();
        }
    }

    private void fallSilent(String reason) {
        if (!unavailable) {
            LOG.log(Level.INFO, "No sound device: {0}", reason);
        }
        unavailable = true;
    }
}
