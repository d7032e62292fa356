package dogwatch.fx.instruments;

import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;

/** A picture repeated without end along one axis. It must be at least as long as the window that it is seen through. */
public final class PanoramaStrip extends Group {
    /** The copies overlap by this much, so that no seam opens. The picture's last units repeat its first. */
    private static final double OVERLAP = 4;

    private final Orientation orientation;
    private final ImageView first;
    private final ImageView second;
    private final double period;

    public PanoramaStrip(Look look, Art art, Orientation orientation) {
        this.orientation = orientation;
        first = look.sprite(art);
        second = look.sprite(art);
        period = (orientation == Orientation.HORIZONTAL ? first.getFitWidth() : first.getFitHeight()) - OVERLAP;
        getChildren().addAll(first, second);
    }

    /** Scrolls the picture, which moves left or up as the distance grows. */
    public void scrollTo(double distance) {
        double offset = period * Math.floor(distance / period) - distance;
        shift(first, offset);
        shift(second, offset + period);
    }

    private void shift(Node copy, double offset) {
        if (orientation == Orientation.HORIZONTAL) {
            copy.setTranslateX(offset);
        } else {
            copy.setTranslateY(offset);
        }
    }
}
