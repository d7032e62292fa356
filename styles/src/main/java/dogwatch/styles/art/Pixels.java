package dogwatch.styles.art;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** A baked picture, row by row, as premultiplied ARGB. */
@SuppressWarnings("ArrayRecordComponent") // millions of pixels, which are handed on and never compared
public record Pixels(int columns, int rows, int[] argb) {
    Image image() {
        WritableImage image = new WritableImage(columns, rows);
        image.getPixelWriter().setPixels(0, 0, columns, rows, PixelFormat.getIntArgbPreInstance(), argb, 0, columns);
        return image;
    }
}
