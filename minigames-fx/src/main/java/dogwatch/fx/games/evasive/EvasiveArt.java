package dogwatch.fx.games.evasive;

import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.evasive.DriftingObject;
import dogwatch.styles.art.Art;
import javafx.geometry.VPos;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/** The game's sprites, and the small shapes that its parts share. */
final class EvasiveArt {
    /** The radius of the rock in each rock's picture. */
    private static final double ROCK_RADIUS = 40;

    private static final int ROCK_PICTURES = 3;

    private EvasiveArt() {}

    static Art named(String name) {
        return Art.of(EvasiveArt.class, name);
    }

    /** Returns a rock's picture, sized to the nearest unit so that few sizes are ever baked. */
    static Art rock(DriftingObject rock) {
        return named("rock-" + (rock.id() % ROCK_PICTURES + 1))
                .zoomed(Math.rint(rock.radius() * EvasiveLayout.WIDTH) / ROCK_RADIUS);
    }

    static <S extends Shape> S stroked(S shape, Color colour, double width, Double... dashes) {
        shape.setFill(null);
        shape.setStroke(colour);
        shape.setStrokeWidth(width);
        shape.setStrokeLineCap(StrokeLineCap.BUTT);
        shape.getStrokeDashArray().setAll(dashes);
        return shape;
    }

    static void join(Line line, Vec from, Vec to) {
        line.setStartX(from.x());
        line.setStartY(from.y());
        line.setEndX(to.x());
        line.setEndY(to.y());
    }

    /** Returns an arrowhead that points right. It is centred on the origin, which it turns about. */
    static Polygon arrowhead(double size, Color colour) {
        Polygon head = new Polygon(size, 0, -size, -size, -size / 2, 0, -size, size);
        head.setFill(colour);
        return head;
    }

    /** Returns a letter or a digit that is centred on the origin. */
    static Text mark(String words, Color colour) {
        Text text = InstrumentText.ENGRAVED.centred(new Vec(0, 1.5), words, colour);
        text.setTextOrigin(VPos.CENTER);
        return text;
    }
}
