package dogwatch.styles.sound;

import java.nio.ByteBuffer;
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

    /** Finds the line to play on. */
    @FunctionalInterface
    interface Device {
        SourceDataLine line(AudioFormat format) throws LineUnavailableException;
    }

    private final Synth synth = new Synth();

    private volatile boolean unavailable;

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

    boolean audible() {
        return !unavailable;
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
