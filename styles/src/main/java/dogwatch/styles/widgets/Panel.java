package dogwatch.styles.widgets;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

/** A captioned plate with two cut corners and a tab in the current tone. */
public class Panel extends VBox {
    private static final double CHAMFER = 16;
    private static final double ACCENT_WIDTH = 56;
    private static final double ACCENT_HEIGHT = 3;

    private final Polygon plate = Boxes.styled(new Polygon(), "panel-plate");

    public Panel(String caption, Node... content) {
        Rectangle accent = Boxes.styled(new Rectangle(ACCENT_WIDTH, ACCENT_HEIGHT), "panel-accent");
        accent.setManaged(false);
        plate.setManaged(false);
        // Software rendering would otherwise fill the gradient again under everything that moves.
        plate.setCache(true);
        getStyleClass().add("panel");
        getChildren().addAll(plate, accent, Type.CAPTION.label(caption));
        getChildren().addAll(content);
        layoutBoundsProperty().addListener((property, before, bounds) -> cut(bounds.getWidth(), bounds.getHeight()));
    }

    private void cut(double width, double height) {
        plate.getPoints()
                .setAll(
                        0.0,
                        0.0,
                        width - CHAMFER,
                        0.0,
                        width,
                        CHAMFER,
                        width,
                        height,
                        CHAMFER,
                        height,
                        0.0,
                        height - CHAMFER);
    }
}
