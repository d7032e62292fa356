package dogwatch.fx.instruments;

import dogwatch.fx.board.BoardContext;
import dogwatch.styles.art.Art;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;

/** The still picture that fills a board, set up so that software rendering repaints it cheaply under moving parts. */
public final class Casing {
    /** Clear of the picture's rounded corners. */
    private static final double INSET = 8;

    private Casing() {}

    public static void add(BoardContext<?> context, int layer, Art art) {
        ImageView picture = context.look().sprite(art);
        // A cached node is copied pixel for pixel, where an image would be resampled.
        picture.setCache(true);
        // The renderer skips whatever lies under an opaque rectangle, but cannot tell that an image is opaque.
        Rectangle backing =
                new Rectangle(INSET, INSET, picture.getFitWidth() - 2 * INSET, picture.getFitHeight() - 2 * INSET);
        context.pieces().add(layer, backing, picture);
    }
}
