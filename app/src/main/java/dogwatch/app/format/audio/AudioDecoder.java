package dogwatch.app.format.audio;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.styles.sound.AudioSource;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Decodes Ogg Vorbis, MP3 or WAV into stereo, a little at a time. The format is told from the content. Every fault is a
 * {@link UserError} whose words can follow the file's name.
 */
public final class AudioDecoder implements AudioSource {
    private static final int MOST_RATE = 192_000;
    private static final int MOST_CHANNELS = 8;
    private static final int HEAD_BYTES = 32 * 1024;
    private static final int ID3_HEADER_BYTES = 10;
    private static final int ID3_SIZE_AT = 6;
    private static final int ID3_SIZE_BITS = 7;
    private static final int WAVE_AT = 8;

    /** The formats that can be decoded. */
    public enum Format {
        OGG,
        MP3,
        WAV
    }

    private final InputStream in;
    private final Format format;
    private final Codec codec;

    private AudioDecoder(InputStream in, Format format, Codec codec) {
        this.in = in;
        this.format = format;
        this.codec = codec;
    }

    /** Returns the decoder, which then owns the stream. It is empty, and the stream closed, for any other format. */
    public static Optional<AudioDecoder> open(InputStream file) {
        InputStream in = new BufferedInputStream(file);
        boolean opened = false;
        try {
            byte[] head = headAfterTags(in);
            Format format = formatOf(head);
            if (format == null) {
                return Optional.empty();
            }
            Codec codec = switch (format) {
                case OGG -> new VorbisCodec(in);
                case MP3 -> new Mp3Codec(in, head);
                case WAV -> new WavCodec(in);
            };
            if (codec.rate() > MOST_RATE || codec.channels() > MOST_CHANNELS) {
                throw new UserError(ErrorText.say("media.too_rich", MOST_RATE, MOST_CHANNELS));
            } else if (codec.rate() < 1 || codec.channels() < 1) {
                throw new IOException("The header gives no rate or no channel");
            }
            opened = true;
            return Optional.of(new AudioDecoder(in, format, codec));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // A few bytes of a Vorbis header can ask for tables of any size.
            throw refusal(e);
        } finally {
            if (!opened) {
                IOUtils.closeQuietly(in);
            }
        }
    }

    public Format format() {
        return format;
    }

    @Override
    public int rate() {
        return codec.rate();
    }

    @Override
    public short[] next() {
        try {
            return inStereo(codec.next(), codec.channels());
        } catch (IOException | RuntimeException e) {
            throw refusal(e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(in);
    }

    private static UserError refusal(Throwable cause) {
        return cause instanceof UserError worded ? worded : new UserError(ErrorText.say("media.cannot_decode"), cause);
    }

    /** Skips ID3 tags, which taggers also put on files that are not MP3. A picture in one can look like MP3 frames. */
    private static byte[] headAfterTags(InputStream in) throws IOException {
        while (true) {
            in.mark(HEAD_BYTES);
            byte[] head = in.readNBytes(HEAD_BYTES);
            in.reset();
            if (head.length < ID3_HEADER_BYTES || !hasMark(head, 0, "ID3")) {
                return head;
            }
            long size = 0;
            for (int at = ID3_SIZE_AT; at < ID3_HEADER_BYTES; at++) {
                size = (size << ID3_SIZE_BITS) | (head[at] & Byte.MAX_VALUE);
            }
            in.skipNBytes(ID3_HEADER_BYTES + size);
        }
    }

    private static @Nullable Format formatOf(byte[] head) {
        if (hasMark(head, 0, "OggS")) {
            return Format.OGG;
        } else if (hasMark(head, 0, "RIFF")) {
            return hasMark(head, WAVE_AT, "WAVE") ? Format.WAV : null;
        }
        return Mp3Codec.recognises(head) ? Format.MP3 : null;
    }

    private static boolean hasMark(byte[] head, int at, String mark) {
        return head.length >= at + mark.length()
                && new String(head, at, mark.length(), StandardCharsets.ISO_8859_1).equals(mark);
    }

    /** One channel goes to both sides. More than two are mixed into one, as each format orders them in its own way. */
    private static short[] inStereo(short[] samples, int channels) {
        if (channels == 2) {
            return samples;
        }
        short[] stereo = new short[samples.length / channels * 2];
        for (int frame = 0; frame < stereo.length / 2; frame++) {
            int sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                sum += samples[frame * channels + channel];
            }
            stereo[2 * frame] = (short) (sum / channels);
            stereo[2 * frame + 1] = stereo[2 * frame];
        }
        return stereo;
    }
}
