package dogwatch.styles.sound;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A long sound that a thread of its own decodes just ahead of where it is being played. It keeps 4 MB of it, whatever
 * its length, and no call waits for the decoder.
 */
public final class AudioStream implements AutoCloseable {
    /** About 24 seconds at the usual rate. */
    private static final int RING_FRAMES = 1 << 20;

    private static final int FRAMES_AHEAD = RING_FRAMES / 4;

    /** The oldest frames are not read, because the decoder may be writing over them. */
    private static final int FRAMES_KEPT = RING_FRAMES - RING_FRAMES / 16;

    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /**
     * Where the sound ran out.
     *
     * @param fault why it could not be decoded any further; empty at its proper end, and if there is no such sound
     */
    public record End(double seconds, Optional<String> fault) {}

    private final short[] ring = new short[2 * RING_FRAMES];
    private final Supplier<Optional<AudioSource>> sources;
    private final Thread decoder = new Thread(this::decodeUntilClosed, "song decoder");
    private volatile double wantedSeconds;
    private volatile int rate;
    private volatile long decoded;
    private volatile @Nullable End end;
    private volatile boolean closed;

    private AudioStream(Supplier<Optional<AudioSource>> sources, double fromSeconds) {
        this.sources = sources;
        wantedSeconds = fromSeconds;
    }

    /** Starts to decode. The supplier is called on the decoder's thread, and again whenever it must go far back. */
    public static AudioStream open(Supplier<Optional<AudioSource>> sources, double fromSeconds) {
        AudioStream stream = new AudioStream(sources, fromSeconds);
        stream.decoder.setDaemon(true);
        stream.decoder.start();
        return stream;
    }

    /** Returns where the sound ends, once the decoder has come that far. */
    public Optional<End> end() {
        return Optional.ofNullable(end);
    }

    /** Returns whether that moment can be played now. The silence before the start counts as part of the sound. */
    public boolean has(double seconds) {
        long frames = decoded;
        long frame = frameAt(seconds);
        return frame + 2 < frames && frame > frames - FRAMES_KEPT;
    }

    /** Says where the sound is being played, so that the decoder keeps ahead of there. */
    public void want(double seconds) {
        wantedSeconds = seconds;
    }

    /** Returns the level, from -1 to 1, at a moment that the stream {@link #has}. Side 0 is the left and 1 the right. */
    double levelAt(double seconds, int side) {
        if (seconds < 0) {
            return 0;
        }
        double place = seconds * rate;
        long frame = (long) place;
        double part = place - frame;
        // A Catmull-Rom curve. A straight line between two samples would dull a sound whose rate is not the mixer's.
        double before = sample(frame - 1, side);
        double from = sample(frame, side);
        double to = sample(frame + 1, side);
        double after = sample(frame + 2, side);
        double bend = 2 * before - 5 * from + 4 * to - after + part * (3 * (from - to) + after - before);
        return (from + part * (to - before + part * bend) / 2) / Short.MAX_VALUE;
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(decoder);
    }

    private short sample(long frame, int side) {
        return ring[2 * (int) (frame & (RING_FRAMES - 1)) + side];
    }

    private long frameAt(double seconds) {
        return (long) (Math.max(0, seconds) * rate);
    }

    private boolean mustGoBack() {
        return frameAt(wantedSeconds) <= decoded - FRAMES_KEPT;
    }

    private void decodeUntilClosed() {
        while (!closed) {
            decoded = 0;
            try {
                sources.get().ifPresentOrElse(this::decode, () -> endWith(Optional.empty()));
            } catch (RuntimeException fault) {
                endWith(Optional.of(String.valueOf(fault.getMessage())));
            }
            // An ended stream waits, in case it is played again from further back than it keeps.
            while (!closed && !mustGoBack()) {
                LockSupport.parkNanos(REST_NANOS);
            }
        }
    }

    private void decode(AudioSource source) {
        try (source) {
            rate = source.rate();
            while (!closed && !mustGoBack()) {
                if (decoded > frameAt(wantedSeconds) + FRAMES_AHEAD) {
                    LockSupport.parkNanos(REST_NANOS);
                } else if (!store(source.next())) {
                    endWith(Optional.empty());
                    return;
                }
            }
        }
    }

    private boolean store(short[] samples) {
        long first = decoded;
        for (int index = 0; index < samples.length; index++) {
            ring[(int) ((2 * first + index) & (ring.length - 1))] = samples[index];
        }
        decoded = first + samples.length / 2;
        return samples.length > 0;
    }

    private void endWith(Optional<String> fault) {
        end = new End(decoded == 0 ? 0 : (double) decoded / rate, fault);
    }
}
