package dogwatch.stations.portraits;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Speaker;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.faces.FaceArt;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import java.util.Set;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Draws a speaker's head and shoulders on a square tile. */
public final class Portraits {
    /** The side of a portrait's SVG file. */
    private static final double SIDE = 192;
    /** How far below the top of the tile the lounge's heads have their origin. */
    private static final double HEAD_ORIGIN = 134;
    /** The files of these people hold only the shoulders, because their heads are shared with the lounge's games. */
    private static final Set<Portrait> FROM_THE_LOUNGE = Set.of(Portrait.OKAFOR, Portrait.LINDQVIST, Portrait.TANAKA);

    private Portraits() {}

    /** Returns a speaker's face. Their author's picture replaces the drawn one when it has loaded, if it does. */
    public static Region of(Look look, AuthorPictures pictures, Speaker speaker, double size) {
        String name = speaker.picture();
        Region drawn = of(look, speaker.portrait(), size);
        if (name == null) {
            return drawn;
        }
        // The tile is blank meanwhile, so that a stranger's face does not show for a moment.
        drawn.setVisible(false);
        StackPane tile = Boxes.styled(new StackPane(drawn), "ground");
        tile.setMinSize(size, size);
        tile.setMaxSize(size, size);
        FxCallbacks.onFx(
                pictures.load(name, AuthorPictures.Size.PORTRAIT),
                image -> tile.getChildren().setAll(middleSquare(image, size)),
                failure -> drawn.setVisible(true));
        return tile;
    }

    private static ImageView middleSquare(Image image, double size) {
        double side = Math.min(image.getWidth(), image.getHeight());
        ImageView view = new ImageView(image);
        view.setViewport(new Rectangle2D((image.getWidth() - side) / 2, (image.getHeight() - side) / 2, side, side));
        view.setFitWidth(size);
        view.setFitHeight(size);
        return Boxes.styled(view, "author-picture");
    }

    /** Returns a tile that is {@code size} units square in any layout. */
    public static Region of(Look look, Portrait who, double size) {
        double zoom = size / SIDE;
        Pane tile = new Pane(look.sprite(Art.of(Portraits.class, Keys.of(who)).zoomed(zoom)));
        if (FROM_THE_LOUNGE.contains(who)) {
            for (Art layer : List.of(FaceArt.head(Keys.of(who)), FaceArt.expression("calm"))) {
                ImageView view = look.sprites().centred(layer.zoomed(zoom));
                view.setManaged(false);
                view.setLayoutX(size / 2);
                view.setLayoutY(HEAD_ORIGIN * zoom);
                tile.getChildren().add(view);
            }
        }
        tile.setMinSize(size, size);
        tile.setPrefSize(size, size);
        tile.setMaxSize(size, size);
        tile.resize(size, size);
        tile.setMouseTransparent(true);
        return tile;
    }
}
