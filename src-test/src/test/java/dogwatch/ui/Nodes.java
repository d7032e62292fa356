package dogwatch.ui;

import dogwatch.app.ui.window.FxThread;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Affine;

/** Finds and measures nodes in a scene graph. */
public final class Nodes {
    private Nodes() {}

    /** The node and all inside it, leaving out whatever is hidden. Call it on the FX thread. */
    public static Stream<Node> visibleUnder(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        Stream<Node> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Nodes::visibleUnder)
                : Stream.empty();
        return Stream.concat(Stream.of(node), inside);
    }

    /**
     * Where a node is placed on the screen. A sprite is also nudged onto whole pixels, but at the next real frame, which
     * may or may not have come. That nudge is undone, so that a test reads the same place every time.
     */
    public static Bounds placed(Node node) {
        return FxThread.call(() -> {
            if (node instanceof ImageView) {
                node.getTransforms().stream()
                        .filter(Affine.class::isInstance)
                        .forEach(nudge -> ((Affine) nudge).setToIdentity());
            }
            return node.localToScreen(node.getLayoutBounds());
        });
    }
}
