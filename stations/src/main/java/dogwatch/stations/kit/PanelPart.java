package dogwatch.stations.kit;

import static java.util.Objects.requireNonNull;

import dogwatch.styles.widgets.Panel;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A part of a station's panel, in a fixed box. It does no layout, so changes inside it cause none outside. */
public class PanelPart extends Pane {
    public PanelPart(Rectangle2D box) {
        fit(this, box);
    }

    /** Creates the root part of a panel, which holds the stylesheet for all the parts on it. */
    public static PanelPart face() {
        PanelPart face = new PanelPart(new Rectangle2D(0, 0, StationPanel.WIDTH, StationPanel.HEIGHT));
        face.getStylesheets()
                .add(requireNonNull(PanelPart.class.getResource("controls.css")).toExternalForm());
        return face;
    }

    /** Creates a part with a captioned plate as its background. */
    protected PanelPart(Rectangle2D box, String caption) {
        this(box);
        add(new Panel(caption), new Rectangle2D(0, 0, box.getWidth(), box.getHeight()));
    }

    public final <N extends Node> N add(N node) {
        node.setManaged(false);
        getChildren().add(node);
        return node;
    }

    public final <N extends Node> N add(N node, Point2D at) {
        node.setLayoutX(at.getX());
        node.setLayoutY(at.getY());
        return add(node);
    }

    public final <R extends Region> R add(R region, Rectangle2D box) {
        return add(fit(region, box));
    }

    /** Gives the part an id for tests, a role for screen readers and a hand cursor. */
    protected final void makeControl(String id, AccessibleRole role) {
        setId(id);
        setAccessibleRole(role);
        setCursor(Cursor.HAND);
    }

    /** Runs the action when the primary button goes down, so that the response shows in the next frame. */
    protected final void onPress(Consumer<MouseEvent> action) {
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                action.accept(event);
            }
        });
    }

    /** Runs the action when the primary button goes down, and again for every move of a drag. */
    protected final void onSlide(Consumer<MouseEvent> action) {
        onPress(action);
        addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            if (event.isPrimaryButtonDown()) {
                action.accept(event);
            }
        });
    }

    static <R extends Region> R fit(R region, Rectangle2D box) {
        region.setManaged(false);
        region.resizeRelocate(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        return region;
    }
}
