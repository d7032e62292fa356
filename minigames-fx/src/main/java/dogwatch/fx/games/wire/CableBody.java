package dogwatch.fx.games.wire;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Path;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;

/** The body of a cable: strokes laid over each other to make it round, ribbed and, when live, glowing. */
final class CableBody extends Group {
    /** One stroke of the cable. A positive shift moves it down and to the right, away from the light. */
    private record Coat(double width, double opacity, double shift) {}

    private static final Coat GLOW = new Coat(44, 0.17, 0);
    private static final Coat SHADOW = new Coat(28, 0.45, 4);
    private static final Coat EDGE = new Coat(26, 1, 0);
    private static final Coat BODY = new Coat(18, 1, -1.5);
    private static final Coat RIBS = new Coat(26, 0.17, 0);
    private static final Coat SHINE = new Coat(4, 0.55, -5);
    private static final double EDGE_DARKNESS = 0.42;
    private static final double RIB_WIDTH = 3;
    private static final double RIB_GAP = 8;

    private final double scale;
    private final List<Path> strokes = new ArrayList<>();
    private final Path glow;
    private final Path shadow;
    private @Nullable CablePath shown;

    CableBody(Look look, Tone tone, double scale) {
        this.scale = scale;
        Color black = look.color(Tone.SHADOW);
        glow = stroke(GLOW, look.color(tone));
        shadow = stroke(SHADOW, black);
        stroke(EDGE, look.color(tone).interpolate(black, EDGE_DARKNESS));
        stroke(BODY, look.color(tone));
        stroke(RIBS, black).getStrokeDashArray().addAll(RIB_WIDTH * scale, RIB_GAP * scale);
        stroke(SHINE, look.color(Tone.TEXT));
    }

    void show(CablePath cablePath, boolean live) {
        glow.setVisible(live);
        shadow.setVisible(!live);
        if (!cablePath.equals(shown)) {
            shown = cablePath;
            strokes.forEach(stroke -> stroke.getElements().setAll(cablePath.outline()));
        }
    }

    private Path stroke(Coat coat, Color colour) {
        Path path = new Path();
        path.setStroke(colour.deriveColor(0, 1, 1, coat.opacity()));
        path.setStrokeWidth(coat.width() * scale);
        path.setStrokeLineCap(StrokeLineCap.BUTT);
        path.setStrokeLineJoin(StrokeLineJoin.ROUND);
        Geometry.moved(path, new Vec(coat.shift(), coat.shift()).times(scale));
        strokes.add(path);
        getChildren().add(path);
        return path;
    }
}
