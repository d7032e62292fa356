package dogwatch.styles.widgets;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** A bar of segments that light from the left, in its parent's tone. */
public final class Meter extends Region {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private static final double GAP = 2;

    /** Keeps a share such as 0.3 of 10 from lighting a fourth segment. */
    private static final double ROUNDING_SLACK = 1e-6;

    private final List<Rectangle> segments = new ArrayList<>();

    public Meter(int count, double width, double height) {
        for (int i = 0; i < count; i++) {
            segments.add(Boxes.styled(new Rectangle(), "segment"));
        }
        getChildren().addAll(segments);
        setPrefSize(width, height);
        setMinHeight(height);
        setMaxSize(width, height);
    }

    /** Lights the given share of the segments. Any share above 0 lights at least one. */
    public Meter showing(double share) {
        double lit = Math.ceil(share * segments.size() - ROUNDING_SLACK);
        for (int i = 0; i < segments.size(); i++) {
            segments.get(i).pseudoClassStateChanged(LIT, i < lit);
        }
        return this;
    }

    @Override
    protected void layoutChildren() {
        double pitch = (getWidth() + GAP) / segments.size();
        for (int i = 0; i < segments.size(); i++) {
            Rectangle segment = segments.get(i);
            segment.setX(i * pitch);
            segment.setWidth(pitch - GAP);
            segment.setHeight(getHeight());
        }
    }
}
