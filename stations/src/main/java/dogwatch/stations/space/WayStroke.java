package dogwatch.stations.space;

import dogwatch.stations.kit.Shapes;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;
import javafx.scene.shape.Shape;

/** The line of a way through a fork. It is solid for the lane that the ship will take, and dashed for the others. */
public final class WayStroke {
    private static final double TAKEN_WIDTH = 4;
    private static final double OTHER_WIDTH = 2;
    private static final double OPACITY = 0.75;
    private static final List<Double> DASHES = List.of(8.0, 8.0);

    private WayStroke() {}

    public static void apply(Look look, Shape way, boolean taken) {
        double width = taken ? TAKEN_WIDTH : OTHER_WIDTH;
        if (way.getStrokeWidth() != width) {
            Shapes.outlined(way, look.color(taken ? Tone.VIOLET : Tone.MUTED, OPACITY), width);
            way.getStrokeDashArray().setAll(taken ? List.of() : DASHES);
        }
    }
}
