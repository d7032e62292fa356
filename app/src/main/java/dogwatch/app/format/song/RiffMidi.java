package dogwatch.app.format.song;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The RIFF container in which Windows programs save MIDI, usually as {@code .rmi}. */
final class RiffMidi {
    private static final int WORD = 4;
    private static final int CHUNK_HEADER = 2 * WORD;

    private RiffMidi() {}

    static boolean recognises(byte[] bytes) {
        return hasWord(bytes, 0, "RIFF") && hasWord(bytes, CHUNK_HEADER, "RMID");
    }

    /**
     * Returns the Standard MIDI File inside. That file's own lengths say where it ends, and whether it is truncated.
     */
    static byte[] unwrap(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (long start = CHUNK_HEADER + WORD; start + CHUNK_HEADER <= bytes.length; ) {
            if (hasWord(bytes, (int) start, "data")) {
                return Arrays.copyOfRange(bytes, (int) start + CHUNK_HEADER, bytes.length);
            }
            long length = Integer.toUnsignedLong(file.getInt((int) start + WORD));
            // A chunk is padded to an even length.
            start += CHUNK_HEADER + length + length % 2;
        }
        throw new SongFault("song.cut_short");
    }

    private static boolean hasWord(byte[] bytes, int at, String word) {
        return at + WORD <= bytes.length && new String(bytes, at, WORD, StandardCharsets.US_ASCII).equals(word);
    }
}
