package dogwatch.app.format;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Pictures and sounds for tests. The files named "tone" hold a second of 440 Hz. */
public final class TestMedia {
    private TestMedia() {}

    public static byte[] ogg(String name) throws IOException {
        return sound(name + ".ogg");
    }

    /** A file whose name begins with "beep" lasts 0.6 s, and has 1,000 Hz on the left alone from 0.25 s to 0.45 s. */
    public static byte[] sound(String fileName) throws IOException {
        try (InputStream file = TestMedia.class.getResourceAsStream("/sounds/" + fileName)) {
            return file.readAllBytes();
        }
    }

    /** A 440 Hz tone. */
    public static byte[] tone(AudioFileFormat.Type type, int rate, int seconds) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(rate * seconds * Short.BYTES);
        for (int index = 0; samples.hasRemaining(); index++) {
            samples.putShort((short) (12_000 * Math.sin(2 * Math.PI * 440 * index / rate)));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(samples.array()),
                        new AudioFormat(rate, 16, 1, true, true),
                        (long) rate * seconds),
                type,
                file);
        return file.toByteArray();
    }

    public static byte[] png(int width, int height) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), "png", file);
        return file.toByteArray();
    }
}
