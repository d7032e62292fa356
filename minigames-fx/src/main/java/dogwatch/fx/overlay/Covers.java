package dogwatch.fx.overlay;

import dogwatch.fx.board.GameView;
import dogwatch.styles.Look;
import javafx.scene.Node;
import javafx.scene.image.ImageView;

/** A game's picture, for menus and briefings. */
public final class Covers {
    public static final double WIDTH = 336;
    private static final double HEIGHT = 200;

    private Covers() {}

    /** Returns the cover scaled to the width. Its size is forced, because a plug-in's cover may be any size. */
    public static Node of(Look look, GameView<?, ?> view, double width) {
        double zoom = width / WIDTH;
        ImageView picture = look.sprite(view.cover().zoomed(zoom));
        picture.setFitWidth(width);
        picture.setFitHeight(HEIGHT * zoom);
        return picture;
    }
}
