package dogwatch.fx.board;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;

/**
 * A board's large, opaque picture, set up so that software rendering can repaint it cheaply: cached, on whole pixels,
 * so that it is copied and not resampled; and on a solid plate, so that nothing behind it is painted at all.
 */
public final class Backdrop extends Group {
    /** Keeps the plate hidden behind the picture's rounded corners. */
    private static final double PLATE_INSET = 8;

    public Backdrop(Look look, Art art) {
        ImageView picture = look.sprite(art);
        picture.setCache(true);
        Rectangle plate = new Rectangle(
                PLATE_INSET,
                PLATE_INSET,
                picture.getFitWidth() - 2 * PLATE_INSET,
                picture.getFitHeight() - 2 * PLATE_INSET);
        plate.setFill(look.color(Tone.GROUND));
        getChildren().addAll(plate, picture);
        localToSceneTransformProperty().subscribe(toScene -> {
            picture.setTranslateX((Math.rint(toScene.getTx()) - toScene.getTx()) / toScene.getMxx());
            picture.setTranslateY((Math.rint(toScene.getTy()) - toScene.getTy()) / toScene.getMyy());
        });
    }
}
