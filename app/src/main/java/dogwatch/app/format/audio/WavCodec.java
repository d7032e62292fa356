package dogwatch.app.format.audio;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Reads a WAV file through Java Sound. */
final class WavCodec implements Codec {
    private static final int FRAMES_AT_A_TIME = 4096;

    private final AudioInputStream sound;

    WavCodec(InputStream in) throws IOException {
        try {
            AudioInputStream file = AudioSystem.getAudioInputStream(in);
            AudioFormat stored = file.getFormat();
            sound = AudioSystem.getAudioInputStream(
                    new AudioFormat(stored.getSampleRate(), Short.SIZE, stored.getChannels(), true, true),
                    AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, file));
        } catch (UnsupportedAudioFileException e) {
            throw new UserError(ErrorText.say("media.odd_wav"), e);
        }
    }

    @Override
    public int rate() {
        return Math.round(sound.getFormat().getSampleRate());
    }

    @Override
    public int channels() {
        return sound.getFormat().getChannels();
    }

    @Override
    public short[] next() throws IOException {
        byte[] bytes = new byte[FRAMES_AT_A_TIME * sound.getFormat().getFrameSize()];
        short[] samples = new short[sound.readNBytes(bytes, 0, bytes.length) / Short.BYTES];
        ByteBuffer.wrap(bytes).asShortBuffer().get(samples);
        return samples;
    }
}
