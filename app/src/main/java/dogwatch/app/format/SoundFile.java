package dogwatch.app.format;

import dogwatch.styles.sound.SoundClip;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.ServiceLoader;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import javax.sound.sampled.spi.AudioFileReader;

/** Decodes a WAV or Ogg Vorbis file. */
public final class SoundFile {
    private static final int MOST_SECONDS = 120;
    private static final List<String> EXTENSIONS = List.of("wav", "ogg");
    private static final int MOST_RATE = 192_000;
    private static final int MOST_CHANNELS = 8;
    private static final int FRAMES_AT_A_TIME = 4096;

    private SoundFile() {}

    /** Returns the sound, or throws a {@link UserError} whose words can follow the file's name. */
    public static SoundClip decode(byte[] bytes) {
        try (AudioInputStream file = open(bytes)) {
            float rate = file.getFormat().getSampleRate();
            int channels = file.getFormat().getChannels();
            if (rate > MOST_RATE || channels > MOST_CHANNELS) {
                throw new UserError(ErrorText.say("media.too_rich", MOST_RATE, MOST_CHANNELS));
            }
            AudioInputStream signed = AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, file);
            ShortBuffer samples = mixedDown(
                    AudioSystem.getAudioInputStream(new AudioFormat(rate, Short.SIZE, channels, true, true), signed));
            if (!samples.hasRemaining()) {
                throw new UserError(ErrorText.say("media.silent"));
            }
            return new SoundClip(samples, rate);
        } catch (UserError refused) {
            throw refused;
        } catch (IOException | RuntimeException damaged) {
            // The decoders throw all kinds of unchecked exception at a damaged file.
            throw new UserError(ErrorText.say("media.cannot_decode"), damaged);
        }
    }

    /** Gives each reader a stream of its own, as the Ogg reader does not rewind one that it has turned down. */
    private static AudioInputStream open(byte[] bytes) throws IOException {
        for (AudioFileReader reader : ServiceLoader.load(AudioFileReader.class, SoundFile.class.getClassLoader())) {
            try {
                if (EXTENSIONS.contains(reader.getAudioFileFormat(new ByteArrayInputStream(bytes))
                        .getType()
                        .getExtension())) {
                    return reader.getAudioInputStream(new ByteArrayInputStream(bytes));
                }
            } catch (UnsupportedAudioFileException | IOException anotherFormat) {
                // The next reader may know it.
            }
        }
        throw new UserError(ErrorText.say("media.not_a_sound"));
    }

    /** Reads 16-bit sound into one channel. An Ogg does not state its length, so this stops as it passes the limit. */
    private static ShortBuffer mixedDown(AudioInputStream sound) throws IOException {
        AudioFormat format = sound.getFormat();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream mono = new DataOutputStream(bytes);
        byte[] block = new byte[FRAMES_AT_A_TIME * format.getFrameSize()];
        for (int read = block.length; read == block.length; ) {
            read = sound.readNBytes(block, 0, block.length);
            ShortBuffer frames = ByteBuffer.wrap(block, 0, read).asShortBuffer();
            while (frames.remaining() >= format.getChannels()) {
                int sum = 0;
                for (int channel = 0; channel < format.getChannels(); channel++) {
                    sum += frames.get();
                }
                mono.writeShort(sum / format.getChannels());
            }
            if (mono.size() > MOST_SECONDS * (double) format.getSampleRate() * Short.BYTES) {
                throw new UserError(ErrorText.say("media.too_long", MOST_SECONDS));
            }
        }
        return ByteBuffer.wrap(bytes.toByteArray()).asShortBuffer();
    }
}
