package dogwatch.fx.games.evasive;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.evasive.DriftingObject;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.sim.games.evasive.Gate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** One stretch on the chart: its gate, its blind patches, its rocks and its pod. */
final class DebrisField extends Group {
    /** The radius of the patch in its picture. */
    private static final double PATCH_RADIUS = 80;

    private static final double PYLON_REACH = 17;
    private static final double BEAM_WIDTH = 14;

    private final Look look;
    private final Group tracks = new Group();
    private final Group bodies = new Group();
    private final Group ghosts = new Group();
    private final Map<Integer, DrifterPiece> rocks = new LinkedHashMap<>();
    private final Rectangle beam;
    private final @Nullable DrifterPiece pod;

    DebrisField(Look look, EvasiveView.Chart chart) {
        this.look = look;
        for (DriftingObject patch : chart.blindPatches()) {
            Art art = EvasiveArt.named("blind").zoomed(patch.radius() * EvasiveLayout.WIDTH / PATCH_RADIUS);
            Node words = EvasiveArt.mark(look.text("chart.blind"), look.color(Tone.PINK));
            getChildren()
                    .add(Geometry.moved(
                            new Group(look.sprites().centred(art), words), EvasiveLayout.toBoard(patch.start())));
        }
        Gate gate = chart.gate();
        Vec top = EvasiveLayout.toBoard(new Vec(Gate.X, gate.middle() - gate.halfWidth()));
        Vec bottom = EvasiveLayout.toBoard(new Vec(Gate.X, gate.middle() + gate.halfWidth()));
        beam = new Rectangle(top.x() - BEAM_WIDTH / 2, top.y(), BEAM_WIDTH, bottom.y() - top.y());
        Text name = EvasiveArt.mark(look.text("chart.gate"), look.color(Tone.TEXT));
        name.setRotate(90);
        getChildren()
                .addAll(
                        fence(top, EvasiveLayout.CHART.getMinY()),
                        fence(bottom, EvasiveLayout.CHART.getMaxY()),
                        beam,
                        pylon("pylon-top", top.plus(new Vec(0, -PYLON_REACH))),
                        pylon("pylon-bottom", bottom.plus(new Vec(0, PYLON_REACH))),
                        Geometry.moved(new Group(name), top.x() + Boxes.MARGIN, (top.y() + bottom.y()) / 2),
                        tracks,
                        bodies,
                        ghosts);
        DriftingObject supplies = chart.pod();
        pod = supplies == null ? null : added(DrifterPiece.pod(look, supplies));
    }

    private Node fence(Vec from, double toY) {
        return EvasiveArt.stroked(
                new Line(from.x(), from.y(), from.x(), toY), look.color(Tone.STEEL, 0.5), 3, 3.0, 7.0);
    }

    private Node pylon(String name, Vec at) {
        return Geometry.moved(look.sprites().centred(EvasiveArt.named(name)), at);
    }

    private DrifterPiece added(DrifterPiece piece) {
        piece.addTo(tracks, bodies, ghosts);
        return piece;
    }

    void draw(EvasiveView view, double ghostSeconds) {
        boolean plotting = view.phase() == EvasiveView.Phase.PLOTTING;
        tracks.setVisible(plotting);
        ghosts.setVisible(plotting);
        beam.setFill(look.color(view.onTarget() ? Tone.GOOD : Tone.CAUTION, view.onTarget() ? 0.55 : 0.25));
        List<DriftingObject> shown = view.chart().rocks();
        rocks.forEach((id, piece) -> piece.setVisible(shown.stream().anyMatch(rock -> rock.id() == id)));
        for (DriftingObject rock : shown) {
            rocks.computeIfAbsent(rock.id(), id -> added(DrifterPiece.rock(look, rock)))
                    .draw(rock, view, ghostSeconds);
        }
        DriftingObject supplies = view.chart().pod();
        if (pod != null) {
            pod.setVisible(supplies != null);
            if (supplies != null) {
                pod.draw(supplies, view, ghostSeconds);
            }
        }
    }
}
