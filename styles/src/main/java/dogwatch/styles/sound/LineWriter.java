package dogwatch.styles.sound;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Writes the synthesiser's samples to one line, for as long as that line takes them. */
final class LineWriter {
    static final AudioFormat FORMAT = new AudioFormat(Synth.SAMPLE_RATE, Short.SIZE, 2, true, true);

    private static final int BLOCK_SAMPLES = 256;

    /** About 35 ms: short enough to respond to a key, and long enough to avoid underruns. */
    private static final int BLOCKS_BUFFERED = 6;

    /** Half a second, so that a slow device has played the end of the last sound before its buffer is emptied. */
    private static final int QUIET_BLOCKS_BEFORE_REST = Synth.SAMPLE_RATE / BLOCK_SAMPLES / 2;

    private final SourceDataLine line;
    private final Synth synth;
    private final PlaybackClock clock;
    private final short[] left = new short[BLOCK_SAMPLES];
    private final short[] right = new short[BLOCK_SAMPLES];
    private final byte[] bytes = new byte[BLOCK_SAMPLES * FORMAT.getFrameSize()];
    private int quietBlocks;

    /** When the write that is under way began, or null between writes. */
    private volatile @Nullable Long writingSinceNanos;

    LineWriter(SourceDataLine line, Synth synth, PlaybackClock clock) {
        this.line = line;
        this.synth = synth;
        this.clock = clock;
    }

    void open() throws LineUnavailableException {
        line.open(FORMAT, bytes.length * BLOCKS_BUFFERED);
        clock.restart(synth.rendered(), 0);
        line.start();
    }

    /**
     * Writes the next block. After a long silence it first waits until there is something to play.
     *
     * @return false if the device has gone, which Java Sound reports only by writing less than it was given
     */
    boolean writeBlock() throws InterruptedException {
        if (!line.isOpen()) {
            return false;
        }
        quietBlocks = synth.silent() ? quietBlocks + 1 : 0;
        if (quietBlocks > QUIET_BLOCKS_BEFORE_REST) {
            rest();
        }
        synth.render(left, right);
        ByteBuffer frames = ByteBuffer.wrap(bytes);
        for (int frame = 0; frame < BLOCK_SAMPLES; frame++) {
            frames.putShort(left[frame]).putShort(right[frame]);
        }
        writingSinceNanos = System.nanoTime();
        int written = line.write(bytes, 0, bytes.length);
        writingSinceNanos = null;
        if (written < bytes.length) {
            return false;
        }
        clock.advance(BLOCK_SAMPLES, line.getLongFramePosition());
        return true;
    }

    /** On Windows, a write to an unplugged device waits for ever. Closing the line makes it return. */
    Future<?> closeWhenStuck(ScheduledExecutorService timer, Duration limit) {
        Runnable check = () -> {
            Long since = writingSinceNanos;
            if (since != null && System.nanoTime() - since > limit.toNanos()) {
                line.close();
            }
        };
        return timer.scheduleWithFixedDelay(check, limit.toNanos(), limit.toNanos() / 2, TimeUnit.NANOSECONDS);
    }

    /** Stops the line until there is sound. Left running while empty, it loses its position on Windows. */
    private void rest() throws InterruptedException {
        line.stop();
        line.flush();
        clock.restart(synth.rendered(), line.getLongFramePosition());
        synth.awaitSound();
        quietBlocks = 0;
        line.start();
        clock.restart(synth.rendered(), line.getLongFramePosition());
    }
}
