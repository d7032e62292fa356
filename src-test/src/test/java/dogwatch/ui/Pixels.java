package dogwatch.ui;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;

/** Reads pictures. */
final class Pixels {
    private Pixels() {}

    /** Row by row, as ARGB. */
    static int[] of(Image image) {
        int width = (int) image.getWidth();
        int[] argb = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), argb, 0, width);
        return argb;
    }
}
