package dogwatch.app.ui.menu;

import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;

/** A scenario's picture, with the ship drawn in front. */
public final class ScenarioPoster extends Pane {
    private static final double SHIP_ZOOM = 0.5;
    private static final Point2D SHIP = new Point2D(140, 55);
    private static final Point2D EXHAUST = new Point2D(15, 98);

    /** The id must be that of a built-in scenario. */
    public ScenarioPoster(Look look, String scenarioId) {
        this(look, scenarioId, 1);
    }

    public ScenarioPoster(Look look, String scenarioId, double zoom) {
        ImageView scene =
                look.sprite(Art.of(ScenarioPoster.class, "poster-" + scenarioId).zoomed(zoom));
        getChildren().addAll(scene, part(look, "exhaust", EXHAUST, zoom), part(look, "ship", SHIP, zoom));
        setMinSize(0, 0);
        setPrefSize(scene.getFitWidth(), scene.getFitHeight());
        setMaxSize(scene.getFitWidth(), scene.getFitHeight());
        // The poster hides when a long description leaves it too little room.
        visibleProperty()
                .bind(heightProperty()
                        .greaterThan(scene.getFitHeight() - 1)
                        .and(widthProperty().greaterThan(scene.getFitWidth() - 1)));
    }

    private static Node part(Look look, String name, Point2D at, double zoom) {
        Node part = look.sprite(Art.of(ScenarioPoster.class, name).zoomed(SHIP_ZOOM * zoom));
        part.relocate(at.getX() * zoom, at.getY() * zoom);
        return part;
    }
}
