package dogwatch.styles.sound;

import java.nio.ByteBuffer;
import java.util.OptionalLong;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays through Java Sound on a thread of its own, and falls silent when there is no line. */
public final class LineMixer implements SoundMixer {
    private static final Logger LOG = Logger.getLogger(LineMixer.class.getName());
    private static final AudioFormat FORMAT = new AudioFormat(Synth.SAMPLE_RATE, Short.SIZE, 1, true, true);
    private static final int BLOCK_SAMPLES = 256;

    /** About 35 ms: short enough to answer a key, long enough not to run dry. */
    private static final int BLOCKS_BUFFERED = 6;

    private static final double LONGEST_GUESS_SECONDS = 0.05;
    private static final double NANOS_PER_SECOND = 1e9;
    private static final double MILLIS_PER_SECOND = 1000;

    /** How many samples the device had played at a moment. */
    private record Position(long samples, long nanos) {}

    /** Finds the line to play on. */
    @FunctionalInterface
    interface Device {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    private final Synth synth = new Synth();

    private volatile boolean unavailable;
    private volatile Position position = new Position(0, System.nanoTime());

    private LineMixer() {}

    public static LineMixer onDefaultDevice() {
        return on(AudioSystem::getSourceDataLine);
    }

    /** For runs that nobody listens to. */
    public static LineMixer silent() {
        LineMixer mixer = new LineMixer();
        mixer.unavailable = true;
        return mixer;
    }

    static LineMixer on(Device device) {
        LineMixer mixer = new LineMixer();
        Thread thread = new Thread(() -> mixer.feed(device), "sound");
        thread.setDaemon(true);
        thread.start();
        return mixer;
    }

    @Override
    public void play(Sound sound) {
        if (audible()) {
            synth.add(sound);
        }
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
        Position last = position;
        // The device is asked once a block, so the time since is added; but not that of a rest or a stall.
        double since = Math.min(LONGEST_GUESS_SECONDS, (System.nanoTime() - last.nanos()) / NANOS_PER_SECOND);
        return synth.trackStart().stream()
                .filter(start -> audible())
                .map(start ->
                        Math.round(MILLIS_PER_SECOND * (since + (double) (last.samples() - start) / Synth.SAMPLE_RATE)))
                .findFirst();
    }

    private void feed(Device device) {
        short[] samples = new short[BLOCK_SAMPLES];
        ByteBuffer bytes = ByteBuffer.allocate(BLOCK_SAMPLES * Short.BYTES);
        try (SourceDataLine line = device.line(FORMAT)) {
            line.open(FORMAT, bytes.capacity() * BLOCKS_BUFFERED);
            line.start();
            int quietBlocks = 0;
            while (line.isOpen()) {
                // Some drivers repeat their buffer when it runs dry, so it is filled with silence before a rest.
                quietBlocks = synth.silent() ? quietBlocks + 1 : 0;
                if (quietBlocks > BLOCKS_BUFFERED) {
                    synth.awaitSound();
                }
                synth.render(samples);
                bytes.asShortBuffer().put(samples);
                line.write(bytes.array(), 0, bytes.capacity());
                long played = line.getLongFramePosition();
                if (played != position.samples()) {
                    position = new Position(played, System.nanoTime());
                }
            }
        } catch (LineUnavailableException | RuntimeException | LinkageError e) {
            LOG.log(Level.INFO, "No sound device: {0}", e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            unavailable = true;
        }
    }
}
