package dogwatch.stations.kit;

import dogwatch.sim.contract.Numbers;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;

/** Plain shapes, which are the cheapest things to draw. */
public final class Shapes {
    private static final double CORNER = 12;

    private Shapes() {}

    public static Rectangle box(Rectangle2D box, Paint fill) {
        Rectangle shape = new Rectangle(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        shape.setFill(fill);
        return shape;
    }

    public static Rectangle rounded(Rectangle shape) {
        shape.setArcWidth(CORNER);
        shape.setArcHeight(CORNER);
        return shape;
    }

    public static <S extends Shape> S outlined(S shape, Paint stroke, double width) {
        shape.setFill(null);
        shape.setStroke(stroke);
        shape.setStrokeWidth(width);
        shape.setStrokeLineCap(StrokeLineCap.BUTT);
        shape.setMouseTransparent(true);
        return shape;
    }

    /** Fills a slot from the bottom, in whole units so that a steady value causes no repaint. */
    public static void fillUp(Rectangle bar, Rectangle2D slot, double share) {
        double height = Math.rint(slot.getHeight() * Numbers.clamp(share, 0, 1));
        bar.setY(slot.getMaxY() - height);
        bar.setHeight(height);
    }

    public static Rectangle2D moved(Rectangle2D box, double across, double down) {
        return new Rectangle2D(box.getMinX() + across, box.getMinY() + down, box.getWidth(), box.getHeight());
    }

    /** Returns the box with less width and height, and the same top left corner. */
    public static Rectangle2D shrunk(Rectangle2D box, double across, double down) {
        return new Rectangle2D(box.getMinX(), box.getMinY(), box.getWidth() - across, box.getHeight() - down);
    }
}
