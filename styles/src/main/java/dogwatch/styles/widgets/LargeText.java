package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import org.jspecify.annotations.Nullable;

/** What a layout needs to know above 100% UI scale: how much room there is, and which nodes must flow into it. */
public final class LargeText {
    /** The space on each side of a screen's body. The scroll bar lies in it. */
    public static final double MARGIN = 12;
    /** The height of a list or table that scrolls inside a page. It is in view whole at the largest scale. */
    public static final double LIST_HEIGHT = 240;

    private static final Object FLOWS = new Object();

    private LargeText() {}

    public static boolean on(Look look) {
        return look.zoom() > 1;
    }

    /** Returns the least width of the whole screen, in the units that it is laid out in. */
    public static double screenWidth(Look look) {
        return Math.floor(ScaledRoot.WIDTH / look.zoom());
    }

    /** Returns a width that was chosen for 100%, or what a screen's body has after the inset if that is less. */
    public static double fit(Look look, double width, double inset) {
        return on(look) ? Math.min(width, screenWidth(look) - 2 * MARGIN - inset) : width;
    }

    /** Keeps the rows under this node from wrapping, because it has a fixed size that they were made for. */
    public static <N extends Node> N fixed(N node) {
        node.getProperties().put(FLOWS, false);
        return node;
    }

    static void beginAt(Node node) {
        node.getProperties().put(FLOWS, true);
        node.getStyleClass().add("large-text");
    }

    /** Returns whether the node is shown enlarged and must flow. A button's face never does, as it cannot grow. */
    static boolean holds(@Nullable Node node) {
        for (Node above = node; above != null && !(above instanceof Labeled); above = above.getParent()) {
            if (above.hasProperties() && above.getProperties().get(FLOWS) instanceof Boolean flows) {
                return flows;
            }
        }
        return false;
    }
}
