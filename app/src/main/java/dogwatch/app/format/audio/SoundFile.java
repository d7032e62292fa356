package dogwatch.app.format.audio;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.styles.sound.AudioSource;
import dogwatch.styles.sound.SoundClip;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;

/** Decodes a scenario's sound, which is a short WAV or Ogg Vorbis file, all at once. */
public final class SoundFile {
    private static final int MOST_SECONDS = 120;

    private SoundFile() {}

    /** Returns the sound, or throws a {@link UserError} whose words can follow the file's name. */
    public static SoundClip decode(byte[] bytes) {
        try (AudioDecoder sound = AudioDecoder.open(new ByteArrayInputStream(bytes))
                .filter(decoder -> decoder.format() != AudioDecoder.Format.MP3)
                .orElseThrow(() -> new UserError(ErrorText.say("media.not_a_sound")))) {
            ShortBuffer samples = mixedDown(sound);
            if (!samples.hasRemaining()) {
                throw new UserError(ErrorText.say("media.silent"));
            }
            return new SoundClip(samples, sound.rate());
        }
    }

    /** Reads the sound into one channel. An Ogg does not state its length, so this stops as it passes the limit. */
    private static ShortBuffer mixedDown(AudioSource sound) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (short[] stereo = sound.next(); stereo.length > 0; stereo = sound.next()) {
            ByteBuffer mono = ByteBuffer.allocate(stereo.length / 2 * Short.BYTES);
            for (int at = 0; at < stereo.length; at += 2) {
                mono.putShort((short) ((stereo[at] + stereo[at + 1]) / 2));
            }
            bytes.writeBytes(mono.array());
            if (bytes.size() > MOST_SECONDS * sound.rate() * Short.BYTES) {
                throw new UserError(ErrorText.say("media.too_long", MOST_SECONDS));
            }
        }
        return ByteBuffer.wrap(bytes.toByteArray()).asShortBuffer();
    }
}
