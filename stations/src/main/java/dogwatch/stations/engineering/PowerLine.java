package dogwatch.stations.engineering;

import dogwatch.stations.kit.Shapes;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Line;
import javafx.scene.shape.StrokeLineCap;

/** A straight power line with moving pulses, faster for more power. A very short line has none. */
final class PowerLine extends Group {
    private static final double WIRE = 5;
    private static final double PULSE_WIDTH = 3;
    private static final double PULSE = 7;
    private static final double GAP = 21;

    /** The speed of the pulses at a load of 1, in layout units per second. */
    private static final double SPEED = 50;

    /**
     * The gap between the pulses and each end. If two lines' pulses touched, the renderer would redraw the whole box
     * around both.
     */
    private static final double INSET = 7;

    private final Look look;
    private final Line wire;
    private final Line pulses;
    private final boolean roomy;
    private double load;

    PowerLine(Look look, Point2D from, Point2D to) {
        this.look = look;
        roomy = from.distance(to) > 2 * INSET + GAP;
        wire = Shapes.outlined(new Line(from.getX(), from.getY(), to.getX(), to.getY()), look.color(Tone.LINE), WIRE);
        wire.setStrokeLineCap(StrokeLineCap.SQUARE);
        Point2D inset = to.subtract(from).normalize().multiply(INSET);
        Point2D first = from.add(inset);
        Point2D last = to.subtract(inset);
        pulses = Shapes.outlined(
                new Line(first.getX(), first.getY(), last.getX(), last.getY()), look.color(Tone.TEXT), PULSE_WIDTH);
        pulses.getStrokeDashArray().setAll(PULSE, GAP);
        getChildren().addAll(wire, pulses);
    }

    /** Sets the line's load and colour. At a load of 0 the line is drawn as dead. */
    void carry(double nextLoad, Tone tone) {
        load = nextLoad;
        wire.setStroke(look.color(load > 0 ? tone : Tone.LINE));
        pulses.setVisible(load > 0 && roomy);
    }

    void animate(double seconds) {
        // The renderer needs a dash offset that is not negative.
        double period = PULSE + GAP;
        pulses.setStrokeDashOffset((pulses.getStrokeDashOffset() + period - SPEED * load * seconds % period) % period);
    }
}
