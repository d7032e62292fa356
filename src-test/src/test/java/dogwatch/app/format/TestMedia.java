package dogwatch.app.format;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Pictures and sounds for tests. The files named "tone" hold a second of 440 Hz. */
public final class TestMedia {
    private static final int OGG_HEADER_BYTES = 27;
    private static final int OGG_CHECKSUM_AT = 22;

    private static final int[] OGG_CHECKSUM_TABLE = IntStream.range(0, 256)
            .map(value -> IntStream.range(0, Byte.SIZE)
                    .reduce(value << 24, (sum, bit) -> (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0)))
            .toArray();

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

    public static byte[] jpeg(int width, int height) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), "jpeg", file);
        return file.toByteArray();
    }

    /** Returns a zip that is the same every time. */
    static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Gives each page of a changed Ogg file its right checksum, without which the change would never reach the decoder. */
    static byte[] withOggChecksums(byte[] ogg) {
        ByteBuffer file = ByteBuffer.wrap(ogg.clone()).order(ByteOrder.LITTLE_ENDIAN);
        String text = new String(ogg, StandardCharsets.ISO_8859_1);
        for (int start = text.indexOf("OggS"); start >= 0 && start + OGG_HEADER_BYTES < ogg.length; ) {
            int next = text.indexOf("OggS", start + OGG_HEADER_BYTES);
            file.putInt(start + OGG_CHECKSUM_AT, 0);
            int checksum = 0;
            for (int at = start; at < (next < 0 ? ogg.length : next); at++) {
                checksum = (checksum << 8) ^ OGG_CHECKSUM_TABLE[((checksum >>> 24) ^ file.get(at)) & 0xff];
            }
            file.putInt(start + OGG_CHECKSUM_AT, checksum);
            start = next;
        }
        return file.array();
    }
}
