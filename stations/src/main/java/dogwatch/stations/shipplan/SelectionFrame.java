package dogwatch.stations.shipplan;

import dogwatch.styles.motion.Ease;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** A frame that glides from one thing on the plan to the next. */
public final class SelectionFrame extends Group {
    private static final double THICKNESS = 4;
    private static final double ARRIVED = 0.5;

    /** Four plain bars cost far less to paint than one stroked shape of a room's size. */
    private final List<Rectangle> sides =
            Stream.generate(Rectangle::new).limit(4).toList();

    private Rectangle2D shown = Rectangle2D.EMPTY;
    private Rectangle2D wanted = Rectangle2D.EMPTY;

    public SelectionFrame(String id, Color colour) {
        sides.forEach(side -> side.setFill(colour));
        getChildren().addAll(sides);
        setId(id);
        setMouseTransparent(true);
        setVisible(false);
    }

    public void frame(Optional<Rectangle2D> area) {
        area.ifPresent(next -> wanted = next);
        if (!isVisible()) {
            draw(wanted);
        }
        setVisible(area.isPresent());
    }

    public void animate(double seconds) {
        if (!shown.equals(wanted)) {
            draw(new Rectangle2D(
                    towards(shown.getMinX(), wanted.getMinX(), seconds),
                    towards(shown.getMinY(), wanted.getMinY(), seconds),
                    towards(shown.getWidth(), wanted.getWidth(), seconds),
                    towards(shown.getHeight(), wanted.getHeight(), seconds)));
        }
    }

    private static double towards(double value, double target, double seconds) {
        return Math.abs(target - value) < ARRIVED ? target : Ease.follow(value, target, seconds, Ease.SNAP);
    }

    private void draw(Rectangle2D area) {
        shown = area;
        double left = area.getMinX() - THICKNESS;
        double across = area.getWidth() + 2 * THICKNESS;
        place(sides.get(0), left, area.getMinY() - THICKNESS, across, THICKNESS);
        place(sides.get(1), left, area.getMaxY(), across, THICKNESS);
        place(sides.get(2), left, area.getMinY(), THICKNESS, area.getHeight());
        place(sides.get(3), area.getMaxX(), area.getMinY(), THICKNESS, area.getHeight());
    }

    private static void place(Rectangle side, double x, double y, double width, double height) {
        side.setX(x);
        side.setY(y);
        side.setWidth(width);
        side.setHeight(height);
    }
}
