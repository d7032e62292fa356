package dogwatch.fx.games.gas;

import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Tank;
import dogwatch.sim.games.gas.Valve;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The pipes and their filters, with the selected valve's pipe lit. Air ducts stand where a puzzle has no tank. */
final class Pipework extends Group {
    private static final double PIPE_WIDTH = 10;
    private static final double EDGE_WIDTH = 14;
    private static final double SHINE_WIDTH = 3;
    private static final double LIT_WIDTH = 5;
    private static final double ARROW = 9;
    private static final double FAN_DEGREES_PER_SECOND = 24;
    private static final Vec FILTER_ICON = new Vec(-49, 0);
    private static final Vec FILTER_NAME = new Vec(-30, -3);
    private static final Vec FILTER_NOTE = new Vec(-30, 14);
    private static final List<Vec> DUCTS_WITH_NO_TANK = List.of(new Vec(230, 352), new Vec(630, 352));
    private static final List<Vec> DUCTS_WITH_ONE_TANK = List.of(new Vec(690, 352));

    private final Look look;
    private final Group pipes = new Group();
    private final Group lit = new Group();
    private final Group filters = new Group();
    private final List<Node> fans = new ArrayList<>();
    private final Text scrubs;
    private @Nullable GasLayout shown;
    private @Nullable Valve litValve;
    private Tone litTone = Tone.TEXT;

    Pipework(Look look) {
        this.look = look;
        scrubs = InstrumentText.ENGRAVED.from(GasLayout.filter(Tank.A).plus(FILTER_NOTE), "", look.color(Tone.MUTED));
        getChildren().addAll(pipes, lit, filters);
    }

    void draw(GasView view, GasLayout layout, Tone tone, double seconds) {
        if (!layout.equals(shown)) {
            shown = layout;
            litValve = null;
            build(view.manifold(), layout);
        }
        Valve selected = view.selectedValve();
        if (!selected.equals(litValve) || tone != litTone) {
            litValve = selected;
            litTone = tone;
            lit.getChildren()
                    .setAll(
                            GasArt.line(layout.pipe(selected), look.color(tone), LIT_WIDTH),
                            arrow(layout.pipe(selected), tone));
        }
        scrubs.setText(look.text(
                "plate.scrubs", view.manifold().scrubs() - view.contents().scrubs()));
        if (!look.reducedMotion()) {
            fans.forEach(fan -> fan.setRotate(fan.getRotate() + FAN_DEGREES_PER_SECOND * seconds));
        }
    }

    private void build(Manifold manifold, GasLayout layout) {
        pipes.getChildren().clear();
        filters.getChildren().clear();
        fans.clear();
        if (!manifold.has(Tank.B)) {
            (manifold.has(Tank.A) ? DUCTS_WITH_ONE_TANK : DUCTS_WITH_NO_TANK).forEach(this::addDuct);
        }
        Color metal = look.color(Tone.LINE).interpolate(look.color(Tone.MUTED), 0.45);
        addPipes(layout, look.color(Tone.GROUND), EDGE_WIDTH);
        addPipes(layout, metal, PIPE_WIDTH);
        addPipes(layout, look.color(Tone.MUTED), SHINE_WIDTH);
        layout.valves().forEach(valve -> pipes.getChildren().add(arrow(layout.pipe(valve), Tone.STEEL)));
        if (manifold.has(Tank.A)) {
            addFilter(Tank.A, GasKind.FUEL, "plate.scrubber", scrubs);
        }
        if (manifold.has(Tank.B)) {
            Vec at = GasLayout.filter(Tank.B).plus(FILTER_NOTE);
            addFilter(
                    Tank.B,
                    GasKind.NITROGEN,
                    "plate.sieve",
                    InstrumentText.ENGRAVED.from(at, look.text("plate.sieves"), look.color(Tone.MUTED)));
        }
    }

    private void addDuct(Vec at) {
        Node fan = GasArt.at(look, GasArt.named("fan"), at);
        fans.add(fan);
        pipes.getChildren().addAll(GasArt.at(look, GasArt.named("duct"), at), fan);
    }

    private void addPipes(GasLayout layout, Color colour, double width) {
        layout.valves().forEach(valve -> pipes.getChildren().add(GasArt.line(layout.pipe(valve), colour, width)));
    }

    /** Returns an arrowhead at the end of a pipe, which shows the way that the gas flows. */
    private Node arrow(List<Vec> pipe, Tone tone) {
        Vec tip = pipe.get(pipe.size() - 1);
        Vec back = tip.towards(pipe.get(pipe.size() - 2), ARROW).minus(tip);
        Vec base = tip.plus(back.times(1.4));
        Polygon arrow = new Polygon(
                tip.x(), tip.y(), base.x() + back.y(), base.y() - back.x(), base.x() - back.y(), base.y() + back.x());
        arrow.setFill(look.color(tone));
        arrow.setStroke(look.color(Tone.GROUND));
        return arrow;
    }

    private void addFilter(Tank tank, GasKind removed, String nameKey, Text note) {
        Vec at = GasLayout.filter(tank);
        filters.getChildren()
                .addAll(
                        GasArt.at(look, GasArt.named("filter").tinted(removed.tone()), at),
                        GasArt.at(look, removed.unit(), at.plus(FILTER_ICON)),
                        GasArt.at(look, GasArt.named("surplus"), at.plus(FILTER_ICON)),
                        InstrumentText.ENGRAVED.from(at.plus(FILTER_NAME), look.text(nameKey), look.color(Tone.TEXT)),
                        note);
    }
}
