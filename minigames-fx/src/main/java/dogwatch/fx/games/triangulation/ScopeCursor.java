package dogwatch.fx.games.triangulation;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.SearchArea;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import org.jspecify.annotations.Nullable;

/** The cursor: a probe with what it would hear, or the ring of a fix. It also flies each probe to its place. */
final class ScopeCursor {

    private static final double PREVIEW_OPACITY = 0.13;
    private static final double HAIR = 8;
    private static final double FLIGHT_ZOOM = 0.7;
    private static final double WARNING_ABOVE = 48;
    private static final double WARNING_MARGIN = 150;

    private final Look look;
    private final boolean controlled;
    private final Polygon preview = new Polygon();
    private final Circle ring = new Circle();
    private final Node sight;
    private final Node ghost;
    private final TextPlate warning;
    private final Entity cursor;
    private final Entity flying;
    private @Nullable Vec previewedAt;

    ScopeCursor(BoardContext<?> context) {
        look = context.look();
        controlled = context.controlled();
        preview.setFill(look.color(Tone.TEXT, PREVIEW_OPACITY));
        context.pieces().add(TriangulationLayout.EARSHOT, preview);
        ring.setFill(null);
        ring.setStrokeWidth(3);
        sight = new Group(ring, hair(HAIR, 0), hair(0, HAIR));
        ghost = look.sprites().centred(TriangulationLayout.art("aim"));
        cursor = context.pieces().add(TriangulationLayout.CURSOR, sight, ghost);
        warning = new TextPlate(look, InstrumentText.ENGRAVED);
        context.pieces().add(TriangulationLayout.CURSOR, warning);
        flying = context.pieces()
                .add(
                        TriangulationLayout.CURSOR,
                        TriangulationLayout.TUBE,
                        TriangulationLayout.art("probe").zoomed(FLIGHT_ZOOM));
    }

    private Line hair(double x, double y) {
        Line line = new Line(-x, -y, x, y);
        line.setStroke(look.color(Tone.TEXT));
        line.setStrokeWidth(2);
        return line;
    }

    void draw(TriangulationView view) {
        SearchArea area = view.area();
        boolean probing = view.tool() == Tool.PROBE;
        boolean allowed =
                probing ? area.takesProbe(view.cursor()) : area.cloud().contains(view.cursor());
        boolean ready = !view.revealing() && view.flight() == null;
        Vec at = TriangulationLayout.toBoard(view.cursor());
        cursor.setPosition(at.x(), at.y());
        cursor.setVisible(!view.revealing());
        ghost.setVisible(probing);
        sight.setVisible(!probing);
        ring.setRadius(area.tolerance() * TriangulationLayout.WIDTH);
        ring.setStroke(look.color(allowed ? Tone.TEXT : Tone.MUTED));

        preview.setVisible(probing && allowed && ready);
        if (!preview.isVisible()) {
            previewedAt = null;
        } else if (!at.equals(previewedAt)) {
            previewedAt = at;
            preview.getPoints().setAll(HearingOutline.outline(area, view.cursor()));
        }
        // A bot's cursor is only passing through, and a warning would cover the arcs that the viewer is reading.
        boolean warned = controlled && ready && !allowed;
        warning.say(warned ? look.text(probing ? "warning.probe" : "warning.fix") : "", Tone.CAUTION);
        Geometry.moved(
                warning,
                Numbers.clamp(at.x(), WARNING_MARGIN, GameView.LARGEST.getWidth() - WARNING_MARGIN),
                at.y()
                        + (at.y() < 2 * WARNING_ABOVE ? 1 : -1)
                                * (WARNING_ABOVE + (probing ? 0 : ring.getRadius() / 2)));

        TriangulationView.Flight flight = view.flight();
        flying.setVisible(flight != null);
        if (flight != null) {
            Vec way = TriangulationLayout.toBoard(flight.to()).minus(TriangulationLayout.TUBE);
            Vec place = TriangulationLayout.TUBE.plus(way.times(Ease.out(flight.share())));
            flying.setPosition(place.x(), place.y());
        }
    }
}
