package dogwatch.fx.board;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;

/**
 * A board's large background picture, on a solid rectangle. The renderer cannot tell that an image is opaque, but it
 * skips painting whatever lies behind an opaque rectangle.
 */
public final class Backdrop extends Group {
    /** Keeps the plate hidden behind the picture's rounded corners. */
    private static final double PLATE_INSET = 8;

    public Backdrop(Look look, Art art) {
        ImageView picture = look.sprite(art);
        Rectangle plate = new Rectangle(
                PLATE_INSET,
                PLATE_INSET,
                picture.getFitWidth() - 2 * PLATE_INSET,
                picture.getFitHeight() - 2 * PLATE_INSET);
        plate.setFill(look.color(Tone.GROUND));
        getChildren().addAll(plate, picture);
    }
}
