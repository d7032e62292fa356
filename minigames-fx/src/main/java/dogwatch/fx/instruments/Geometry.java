package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Conversions between the rules' geometry and JavaFX's shapes. */
public final class Geometry {
    private Geometry() {}

    public static Rectangle block(Rectangle2D place) {
        return new Rectangle(place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
    }

    public static Rectangle block(Rectangle2D place, Color fill) {
        Rectangle block = block(place);
        block.setFill(fill);
        return block;
    }

    /** Rounds the rectangle's corners by the usual amount for a plate. */
    public static Rectangle rounded(Rectangle shape) {
        return rounded(shape, Boxes.WIDE);
    }

    public static Rectangle rounded(Rectangle shape, double diameter) {
        shape.setArcWidth(diameter);
        shape.setArcHeight(diameter);
        return shape;
    }

    public static Vec middleOf(Rectangle2D place) {
        return new Vec(place.getMinX() + place.getWidth() / 2, place.getMinY() + place.getHeight() / 2);
    }

    /** Returns the rotation, in degrees, that turns a right-facing figure to face the given direction. */
    public static double degreesOf(Vec way) {
        return Math.toDegrees(Math.atan2(way.y(), way.x()));
    }

    /** Moves a node's origin to the exact point, whereas {@link FrameSprite#placed} rounds to whole units. */
    public static <N extends Node> N moved(N node, Vec to) {
        return moved(node, to.x(), to.y());
    }

    public static <N extends Node> N moved(N node, double x, double y) {
        node.setTranslateX(x);
        node.setTranslateY(y);
        return node;
    }
}
