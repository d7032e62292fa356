package dogwatch.app.format.audio;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.styles.sound.SoundClip;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** Decodes a scenario's sound, which is a short WAV or Ogg Vorbis file, all at once. */
public final class SoundFile {
    private static final int MOST_SECONDS = 120;

    private SoundFile() {}

    /** Returns the sound in one channel, or throws a {@link UserError} whose words can follow the file's name. */
    public static SoundClip decode(byte[] bytes) {
        ByteArrayOutputStream samples = new ByteArrayOutputStream();
        int rate = read(bytes, stereo -> samples.writeBytes(mixedDown(stereo)));
        return new SoundClip(ByteBuffer.wrap(samples.toByteArray()).asShortBuffer(), rate);
    }

    /** Throws what {@link #decode} would, but keeps none of the sound. */
    public static void check(byte[] bytes) {
        read(bytes, stereo -> {});
    }

    /** Hands on the samples, and returns their rate. An Ogg does not state its length, so this stops as it passes the limit. */
    private static int read(byte[] bytes, Consumer<short[]> listener) {
        try (AudioDecoder sound = AudioDecoder.open(new ByteArrayInputStream(bytes))
                .filter(decoder -> decoder.format() != AudioDecoder.Format.MP3)
                .orElseThrow(() -> new UserError(ErrorText.say("media.not_a_sound")))) {
            int frames = 0;
            for (short[] stereo = sound.next(); stereo.length > 0; stereo = sound.next()) {
                frames += stereo.length / 2;
                if (frames > MOST_SECONDS * sound.rate()) {
                    throw new UserError(ErrorText.say("media.too_long", MOST_SECONDS));
                }
                listener.accept(stereo);
            }
            if (frames == 0) {
                throw new UserError(ErrorText.say("media.silent"));
            }
            return sound.rate();
        }
    }

    private static byte[] mixedDown(short[] stereo) {
        ByteBuffer mono = ByteBuffer.allocate(stereo.length / 2 * Short.BYTES);
        for (int at = 0; at < stereo.length; at += 2) {
            mono.putShort((short) ((stereo[at] + stereo[at + 1]) / 2));
        }
        return mono.array();
    }
}
