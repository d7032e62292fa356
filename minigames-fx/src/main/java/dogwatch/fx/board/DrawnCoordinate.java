package dogwatch.fx.board;

import com.almasb.fxgl.entity.Entity;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Transform;

/** One number that says where something is drawn on a board: a position, a size or an angle. */
sealed interface DrawnCoordinate {
    /** A longer line is a graph, which is redrawn and does not move, and would be slow to set point by point. */
    int MOST_POINT_VALUES = 8;

    double get();

    void set(double value);

    record OfProperty(DoubleProperty property) implements DrawnCoordinate {
        @Override
        public double get() {
            return property.get();
        }

        @Override
        public void set(double value) {
            property.set(value);
        }
    }

    record OfPoint(Polyline line, int index) implements DrawnCoordinate {
        @Override
        public double get() {
            return index < line.getPoints().size() ? line.getPoints().get(index) : 0;
        }

        @Override
        public void set(double value) {
            if (index < line.getPoints().size()) {
                line.getPoints().set(index, value);
            }
        }
    }

    static void forEachOf(Entity piece, Consumer<DrawnCoordinate> each) {
        visit(each, piece.xProperty(), piece.yProperty(), piece.angleProperty());
    }

    /** Visits the coordinates of the node and of all that is visible inside it. */
    static void forEachUnder(Node node, Consumer<DrawnCoordinate> each) {
        if (!node.isVisible()) {
            return;
        }
        visit(each, node.translateXProperty(), node.translateYProperty(), node.rotateProperty());
        for (Transform transform : node.getTransforms()) {
            if (transform instanceof Rotate turn) {
                visit(each, turn.angleProperty());
            }
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> forEachUnder(child, each));
        } else if (node instanceof Rectangle box) {
            visit(each, box.xProperty(), box.yProperty(), box.widthProperty(), box.heightProperty());
        } else if (node instanceof Circle circle) {
            visit(each, circle.centerXProperty(), circle.centerYProperty(), circle.radiusProperty());
        } else if (node instanceof Line line) {
            visit(each, line.startXProperty(), line.startYProperty(), line.endXProperty(), line.endYProperty());
        } else if (node instanceof ImageView picture) {
            visit(each, picture.xProperty(), picture.yProperty());
        } else if (node instanceof Polyline line && line.getPoints().size() <= MOST_POINT_VALUES) {
            IntStream.range(0, line.getPoints().size()).forEach(index -> each.accept(new OfPoint(line, index)));
        }
    }

    private static void visit(Consumer<DrawnCoordinate> each, DoubleProperty... properties) {
        for (DoubleProperty property : properties) {
            if (!property.isBound()) {
                each.accept(new OfProperty(property));
            }
        }
    }
}
