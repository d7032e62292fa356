package dogwatch.app.format.audio;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Reads an MP3 file through JLayer. It starts where StepMania's decoder does, because that is what charts are timed
 * against: a "Xing" frame is dropped, but an "Info" frame and the encoder's delay are played as silence.
 */
final class Mp3Codec implements Codec {
    private static final int FRAMES_TO_RECOGNISE = 3;
    private static final int GRANULE_SAMPLES = 576;
    private static final int LAYER_3 = 3;

    private final Bitstream frames;
    private final Decoder decoder = new Decoder();
    private final int rate;
    private final int channels;
    private @Nullable Header waiting;

    /** The head is a copy of the stream's first bytes. */
    Mp3Codec(InputStream in, byte[] head) throws IOException {
        frames = new Bitstream(in);
        Header first = requireNonNull(readHeader());
        rate = first.frequency();
        channels = first.mode() == Header.SINGLE_CHANNEL ? 1 : 2;
        waiting = first;
        // JLayer also calls a file with a "VBRI" frame variable, and StepMania plays that frame.
        if (first.vbr() && new String(head, StandardCharsets.ISO_8859_1).contains("Xing")) {
            frames.closeFrame();
            waiting = readHeader();
        }
    }

    /** An MP3 has no mark at its start, and may begin in mid-frame. So this looks for a few frames in a row. */
    static boolean recognises(byte[] head) {
        try {
            Bitstream frames = new Bitstream(new ByteArrayInputStream(head));
            for (int found = 0; found < FRAMES_TO_RECOGNISE; found++) {
                if (frames.readFrame() == null) {
                    return false;
                }
                frames.closeFrame();
            }
            return true;
        } catch (JavaLayerException | RuntimeException anotherFormat) {
            return false;
        }
    }

    @Override
    public int rate() {
        return rate;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public short[] next() throws IOException {
        Header header = waiting == null ? readHeader() : waiting;
        waiting = null;
        if (header == null) {
            return new short[0];
        }
        try {
            SampleBuffer decoded = (SampleBuffer) decoder.decodeFrame(header, frames);
            frames.closeFrame();
            // A file that was cut from a longer one begins with frames that cannot be decoded. They still take time.
            int granules = header.layer() == LAYER_3 && header.version() != Header.MPEG1 ? 1 : 2;
            return decoded.getBufferLength() == 0
                    ? new short[granules * GRANULE_SAMPLES * channels]
                    : Arrays.copyOf(decoded.getBuffer(), decoded.getBufferLength());
        } catch (JavaLayerException e) {
            throw new IOException(e);
        }
    }

    private @Nullable Header readHeader() throws IOException {
        try {
            return frames.readFrame();
        } catch (JavaLayerException e) {
            throw new IOException(e);
        }
    }
}
