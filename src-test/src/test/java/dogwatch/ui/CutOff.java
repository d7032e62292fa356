package dogwatch.ui;

import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.ZoomPane;
import java.util.List;
import java.util.Objects;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.text.Text;

/** Finds words that are shortened, and anything that is out of the window with no way to reach it. */
final class CutOff {
    /** The height in pixels below which a scrolling list shows less than a line. */
    private static final double LEAST_VIEW = 20;

    private CutOff() {}

    /** Call on the FX thread. */
    static List<String> in(Scene scene) {
        Bounds window = grown(scene.getRoot().getLayoutBounds(), 1);
        return Nodes.visibleUnder(scene.getRoot())
                .filter(node -> (node instanceof Labeled words && words.getText() != null)
                        || node instanceof Panel
                        || "board".equals(node.getId()))
                .filter(node -> shortened(node) || !withinReach(node, window))
                .map(node -> (shortened(node) ? "shortened " : "out of reach ")
                        + (node instanceof Labeled label ? label.getText() : node))
                .toList();
    }

    private static boolean shortened(Node node) {
        return node instanceof Labeled label
                && label.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof Text drawn
                                && !drawn.getText().equals(Objects.toString(label.getText(), "")));
    }

    /** A pane that scrolls does so only up and down, so it excuses nothing that is beyond its sides. */
    private static boolean withinReach(Node node, Bounds window) {
        Bounds drawn = node.localToScene(node.getLayoutBounds());
        for (Node inner = node; inner.getParent() != null; inner = inner.getParent()) {
            Parent outer = inner.getParent();
            if ("deck-map".equals(outer.getId())) {
                // The deck's picture follows whoever walks on it.
                return withinReach(outer, window);
            } else if (outer instanceof TableView || outer instanceof ListView) {
                // A table scrolls to its rows, so it is the table that must be in reach.
                return withinReach(outer, window);
            } else if (outer instanceof ScrollPane) {
                Bounds room = grown(outer.localToScene(outer.getLayoutBounds()), 2);
                return room.getMinX() <= drawn.getMinX()
                        && drawn.getMaxX() <= room.getMaxX()
                        && room.getHeight() > LEAST_VIEW
                        && withinReach(outer, window);
            } else if (outer instanceof ZoomPane) {
                return grown(inner.localToScene(inner.getLayoutBounds()), 2).contains(drawn)
                        && withinReach(outer, window);
            }
        }
        return window.contains(drawn);
    }

    private static Bounds grown(Bounds box, double by) {
        return new BoundingBox(
                box.getMinX() - by, box.getMinY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
    }
}
