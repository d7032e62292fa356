package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Checks a scenario's picture by its header, so that a huge one is refused without being decoded. */
final class PictureCheck {
    private static final int MOST_PIXELS_A_SIDE = 4096;
    private static final Set<String> FORMATS = Set.of("png", "jpeg");

    private PictureCheck() {}

    /** Returns what is wrong with the picture, if anything is. */
    static Optional<String> problem(byte[] bytes) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            if (reader == null || !FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                return Optional.of(ErrorText.say("media.not_a_picture"));
            }
            try {
                reader.setInput(in, true, true);
                int width = reader.getWidth(0);
                int height = reader.getHeight(0);
                return Math.max(width, height) > MOST_PIXELS_A_SIDE
                        ? Optional.of(ErrorText.say("media.too_many_pixels", width, height, MOST_PIXELS_A_SIDE))
                        : Optional.empty();
            } finally {
                reader.dispose();
            }
        } catch (IOException damaged) {
            return Optional.of(ErrorText.say("media.damaged", damaged.getMessage()));
        }
    }
}
