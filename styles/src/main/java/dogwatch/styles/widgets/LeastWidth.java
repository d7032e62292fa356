package dogwatch.styles.widgets;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Measures the least width at which a node reads well. JavaFX's own minimum is the width of an ellipsis. */
final class LeastWidth {
    private static final double PARAGRAPH = 200;
    private static final double FIELD = 140;
    private static final double PANEL = 320;
    private static final double SCROLL_BAR = 14;

    private LeastWidth() {}

    static double of(Node node) {
        if (!(node instanceof Region region) || region.getMinWidth() == Region.USE_PREF_SIZE) {
            return node.prefWidth(-1);
        } else if (region.getMinWidth() > 0) {
            return region.getMinWidth();
        } else if (node instanceof Labeled words && words.isWrapText()) {
            return words.getPrefWidth() == 0 ? PARAGRAPH : Math.min(PARAGRAPH, words.prefWidth(-1));
        } else if (node instanceof ScrollPane scroll) {
            return of(scroll.getContent()) + SCROLL_BAR;
        } else if (node instanceof TextField) {
            return FIELD;
        } else if (node instanceof Control) {
            return node.prefWidth(-1);
        }
        return node instanceof Pane pane ? ofPane(pane) : node.minWidth(-1);
    }

    private static double ofPane(Pane pane) {
        List<Node> children =
                pane.getChildren().stream().filter(Node::isManaged).toList();
        double insets = pane.getInsets().getLeft() + pane.getInsets().getRight();
        if (pane instanceof HBox row) {
            return insets
                    + children.stream().mapToDouble(LeastWidth::of).sum()
                    + row.getSpacing() * Math.max(0, children.size() - 1);
        } else if (pane instanceof VBox || pane instanceof StackPane || pane instanceof FlowPane) {
            double widest = children.stream().mapToDouble(LeastWidth::of).max().orElse(0);
            return Math.max(pane instanceof Panel ? PANEL : 0, insets + widest);
        }
        return pane.prefWidth(-1);
    }
}
