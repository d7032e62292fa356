package dogwatch.fx.games.bargain;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Cell;
import dogwatch.styles.art.Art;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Stacks and lights tiles in one image at screen resolution, which draws far faster than a node for each. */
final class TilePainter {
    private static final int FULL = 0xFF;
    private static final int ALPHA = 24;
    private static final int RED = 16;
    private static final int GREEN = 8;
    private static final int ALTERNATE_BYTES = 0x00FF00FF;
    private static final float COLOUR_REMEMBERED = 0.25f;
    private static final double SWAY_REACH = 2.6;
    private static final double RIPPLE_REACH = 2;
    private static final double BOB_REACH = 1.3;

    /** A baked sprite's premultiplied pixels. */
    private static final class Texels {
        private final int width;
        private final int height;
        private final int[] argb;

        Texels(Image image) {
            width = (int) image.getWidth();
            height = (int) image.getHeight();
            argb = new int[width * height];
            image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), argb, 0, width);
        }
    }

    private final Texels backdrop;
    private final Map<Art, Texels> sprites = new HashMap<>();
    private final double scale;
    private final int[] pixels;
    private final PixelBuffer<IntBuffer> buffer;
    private final Image picture;
    private int firstChangedRow = Integer.MAX_VALUE;
    private int lastChangedRow;

    /** Creates a painter. The {@code unseen} image sets the size, and shows wherever nothing has been seen. */
    TilePainter(Image unseen, Map<Art, Image> baked) {
        backdrop = new Texels(unseen);
        baked.forEach((art, image) -> sprites.put(art, new Texels(image)));
        scale = backdrop.width / BargainLayout.WIDTH;
        pixels = backdrop.argb.clone();
        buffer = new PixelBuffer<>(
                backdrop.width, backdrop.height, IntBuffer.wrap(pixels), PixelFormat.getIntArgbPreInstance());
        picture = new WritableImage(buffer);
    }

    Image picture() {
        return picture;
    }

    void paint(Cell cell, TileAppearance tile) {
        int left = edge(BargainLayout.CORNER.x(), cell.column());
        int width = edge(BargainLayout.CORNER.x(), cell.column() + 1) - left;
        int top = edge(BargainLayout.CORNER.y(), cell.row());
        int height = edge(BargainLayout.CORNER.y(), cell.row() + 1) - top;
        double phase = 2 * Math.PI * tile.beat() / TileAppearance.BEATS;
        for (int y = Math.max(0, top); y < Math.min(backdrop.height, top + height); y++) {
            int start = y * backdrop.width + left;
            double down = (y - top + 0.5) / height;
            System.arraycopy(backdrop.argb, start, pixels, start, width);
            for (TileAppearance.Layer layer : tile.layers()) {
                lay(
                        layer,
                        start,
                        width,
                        y - top,
                        layer.motion() == TileAppearance.Motion.RIPPLE ? phase : phase + cell.column() + cell.row());
            }
            if (!tile.layers().isEmpty()) {
                light(tile, start, width, down);
            }
            firstChangedRow = Math.min(firstChangedRow, y);
            lastChangedRow = Math.max(lastChangedRow, y);
        }
    }

    /** Shows what has been painted since the last call. */
    void flush() {
        if (firstChangedRow <= lastChangedRow) {
            Rectangle2D changed =
                    new Rectangle2D(0, firstChangedRow, backdrop.width, lastChangedRow - firstChangedRow + 1);
            buffer.updateBuffer(whole -> changed);
            firstChangedRow = Integer.MAX_VALUE;
            lastChangedRow = 0;
        }
    }

    private int edge(double origin, int cells) {
        return (int) Math.round((origin + cells * BargainLayout.TILE) * scale);
    }

    private void lay(TileAppearance.Layer layer, int start, int width, int row, double phase) {
        Texels sprite = requireNonNull(sprites.get(layer.art()));
        double down = (double) row / sprite.height;
        int across = (int) Math.round(scale
                * switch (layer.motion()) {
                    case SWAY -> SWAY_REACH * (1 - down) * Math.sin(phase);
                    case RIPPLE -> RIPPLE_REACH * Math.sin(phase + 2 * Math.PI * down);
                    case STILL, BOB -> 0;
                });
        int lift =
                layer.motion() == TileAppearance.Motion.BOB ? (int) Math.round(scale * BOB_REACH * Math.sin(phase)) : 0;
        int source = Math.max(0, Math.min(sprite.height - 1, row + lift)) * sprite.width;
        for (int x = 0; x < width; x++) {
            int over = sprite.argb[source + Math.max(0, Math.min(sprite.width - 1, x + across))];
            pixels[start + x] = over + faded(pixels[start + x], FULL - (over >>> ALPHA));
        }
    }

    /** Scales a pixel's channels by {@code share} / 256, multiplying two channels at a time. */
    private static int faded(int argb, int share) {
        int redAndBlue = (argb & ALTERNATE_BYTES) * share;
        int alphaAndGreen = ((argb >>> GREEN) & ALTERNATE_BYTES) * share;
        return ((redAndBlue >>> GREEN) & ALTERNATE_BYTES) | (alphaAndGreen & ~ALTERNATE_BYTES);
    }

    private void light(TileAppearance tile, int start, int width, double down) {
        List<LightColour> corners = tile.corners();
        LightColour left = corners.get(0).towards(corners.get(2), down);
        LightColour right = corners.get(1).towards(corners.get(3), down);
        double colour = tile.faded() ? COLOUR_REMEMBERED : 1;
        double step = 1.0 / width;
        for (int x = 0; x < width; x++) {
            int argb = pixels[start + x];
            int red = (argb >> RED) & FULL;
            int green = (argb >> GREEN) & FULL;
            int blue = argb & FULL;
            double grey = (1 - colour) * ((red + green + green + blue) >> 2);
            double along = x * step;
            pixels[start + x] = (FULL << ALPHA)
                    | (lit(grey + colour * red, left.red(), right.red(), along) << RED)
                    | (lit(grey + colour * green, left.green(), right.green(), along) << GREEN)
                    | lit(grey + colour * blue, left.blue(), right.blue(), along);
        }
    }

    private static int lit(double channel, double left, double right, double along) {
        return Math.min(FULL, (int) (channel * (left + (right - left) * along)));
    }
}
