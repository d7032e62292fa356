package dogwatch.fx.games.triangulation;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.Probe;
import dogwatch.sim.games.triangulation.SearchArea;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.StrokeLineJoin;

/** A probe that has landed: its marker, the part of the scope that it hears, and its arcs. */
final class ProbePiece {

    private static final int ARC_POINTS = 12;
    private static final double PING_SECONDS = 0.5;
    private static final double HEARD_OPACITY = 0.045;
    private static final double HEARD_EDGE_OPACITY = 0.3;
    private static final double ARC_OPACITY = 0.45;

    /** How far past the end of its arc a number stands, in the board's units. */
    private static final double NUMBER_GAP = 10;

    private static final Vec BASELINE = new Vec(0, 6);

    private ProbePiece() {}

    static List<Entity> add(BoardContext<?> context, SearchArea area, Probe probe, int index, boolean justLanded) {
        Look look = context.look();
        Tone tone = TriangulationLayout.toneOf(index);
        String number = TriangulationLayout.numberOf(index);
        Polygon heard = new Polygon();
        heard.getPoints().setAll(HearingOutline.outline(area, probe.at()));
        heard.setFill(look.color(tone, HEARD_OPACITY));
        heard.setStroke(look.color(tone, HEARD_EDGE_OPACITY));
        heard.setStrokeLineJoin(StrokeLineJoin.BEVEL);

        Group arcs = TriangulationLayout.cropped();
        for (Probe.Reading reading : probe.readings()) {
            Node arc = arc(look, probe, reading, tone, number);
            arcs.getChildren().add(arc);
            if (justLanded) {
                // Near arcs come back first.
                context.effects()
                        .tween(
                                PING_SECONDS,
                                done -> arc.setVisible(done >= Math.min(1, reading.range() / area.reach())));
            }
        }
        Vec at = TriangulationLayout.toBoard(probe.at());
        Entity marker = context.pieces()
                .add(
                        TriangulationLayout.PROBES,
                        at,
                        look.sprites().centred(TriangulationLayout.art("probe").tinted(tone)),
                        InstrumentText.ENGRAVED.centred(BASELINE, number, look.color(Tone.GROUND)));
        if (justLanded) {
            context.effects().snap(marker, 0.4);
            context.effects().ripple(at, Boxes.MARGIN * 3, tone);
        }
        return List.of(
                context.pieces().add(TriangulationLayout.EARSHOT, heard),
                context.pieces().add(TriangulationLayout.ARCS, arcs),
                marker);
    }

    private static Node arc(Look look, Probe probe, Probe.Reading reading, Tone tone, String number) {
        Polygon band = new Polygon();
        for (int side : List.of(1, -1)) {
            for (int point = 0; point <= ARC_POINTS; point++) {
                Vec at = TriangulationLayout.toBoard(
                        probe.pointOf(reading, side * (2.0 * point / ARC_POINTS - 1), side));
                band.getPoints().addAll(at.x(), at.y());
            }
        }
        band.setFill(look.color(tone, ARC_OPACITY));
        band.setStroke(look.color(tone));
        double halfLength = reading.range() * probe.bearingError() * TriangulationLayout.WIDTH;
        Vec end = TriangulationLayout.toBoard(probe.pointOf(reading, 1 + NUMBER_GAP / halfLength, 0));
        return new Group(band, InstrumentText.ENGRAVED.centred(end.plus(BASELINE), number, look.color(tone)));
    }
}
