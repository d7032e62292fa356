package dogwatch.fx.instruments.hoops;

import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;

/** An arm or a leg, which works out the position of its elbow or knee from its two ends. */
final class Limb extends Group {
    private static final Color INK = Color.web("#1a1220");
    private static final double WIDTH = 5.6;
    private static final double OUTLINED_WIDTH = 8;

    private final Polyline outline;
    private final Polyline flesh;
    private final double bone;

    Limb(Color skin, double bone, double zoom) {
        this.bone = bone * zoom;
        outline = line(INK, OUTLINED_WIDTH * zoom);
        flesh = line(skin, WIDTH * zoom);
        getChildren().addAll(outline, flesh);
    }

    private static Polyline line(Color colour, double width) {
        Polyline line = new Polyline();
        line.setStroke(colour);
        line.setStrokeWidth(width);
        line.setStrokeLineCap(StrokeLineCap.ROUND);
        line.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return line;
    }

    /**
     * Draws the limb between two points. For a hanging limb, a bend of 1 puts the joint on the right and -1 on the
     * left.
     */
    void span(Vec from, Vec to, double bend) {
        Vec half = to.minus(from).times(0.5);
        double reach = Math.max(1, half.length());
        double out = bend * Math.sqrt(Math.max(0, bone * bone - reach * reach)) / reach;
        Vec joint = from.plus(half).plus(new Vec(half.y(), -half.x()).times(out));
        List<Double> points = Stream.of(from, joint, to)
                .flatMap(point -> Stream.of(Math.rint(point.x()), Math.rint(point.y())))
                .toList();
        if (!points.equals(flesh.getPoints())) {
            outline.getPoints().setAll(points);
            flesh.getPoints().setAll(points);
        }
    }
}
