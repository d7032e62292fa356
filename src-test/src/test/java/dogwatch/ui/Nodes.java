package dogwatch.ui;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Walks a scene graph. Call on the FX thread. */
public final class Nodes {
    private Nodes() {}

    /** The node and all inside it, leaving out whatever is hidden. */
    public static Stream<Node> visibleUnder(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        Stream<Node> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Nodes::visibleUnder)
                : Stream.empty();
        return Stream.concat(Stream.of(node), inside);
    }
}
