package dogwatch.styles.art;

import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** A baked picture, row by row, as premultiplied ARGB. */
@SuppressWarnings("ArrayRecordComponent") // millions of pixels, which are handed on and never compared
public record Pixels(int columns, int rows, int[] argb) {
    /** The image shares these pixels. A copy would cost a conversion now, and another when it is first drawn. */
    Image image() {
        return new WritableImage(
                new PixelBuffer<>(columns, rows, IntBuffer.wrap(argb), PixelFormat.getIntArgbPreInstance()));
    }
}
