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

    /** The renderer skips what lies under a plain opaque rectangle, so things that move on the plate repaint cheaply. */
    private final Rectangle core = Boxes.styled(new Rectangle(CHAMFER / 2 + 1, CHAMFER / 2 + 1, 0, 0), "panel-core");

    public Panel(String caption, Node... content) {
        Rectangle accent = Boxes.styled(new Rectangle(ACCENT_WIDTH, ACCENT_HEIGHT), "panel-accent");
        accent.setManaged(false);
        plate.setManaged(false);
        core.setManaged(false);
        getStyleClass().add("panel");
        getChildren().addAll(plate, core, accent, Type.CAPTION.label(caption));
        getChildren().addAll(content);
        layoutBoundsProperty().addListener((property, before, bounds) -> cut(bounds.getWidth(), bounds.getHeight()));
    }

    private void cut(double width, double height) {
        core.setWidth(width - CHAMFER - 2);
        core.setHeight(height - CHAMFER - 2);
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
