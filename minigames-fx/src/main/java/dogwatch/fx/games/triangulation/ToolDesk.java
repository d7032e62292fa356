package dogwatch.fx.games.triangulation;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The desk under the scope: the rack of probes, and a button for each tool. */
final class ToolDesk {

    private static final double RACK_ZOOM = 0.6;
    private static final double SPENT_OPACITY = 0.15;
    private static final double UNUSABLE_OPACITY = 0.4;
    private static final Vec BASELINE = new Vec(0, 8);

    private final Look look;
    private final List<Node> rack = new ArrayList<>();
    private final Map<Tool, Rectangle> plates = new EnumMap<>(Tool.class);
    private final Map<Tool, Text> names = new EnumMap<>(Tool.class);

    ToolDesk(BoardContext<?> context, TriangulationView first) {
        look = context.look();
        for (int slot = 0; slot < first.probesGiven(); slot++) {
            Node probe = look.sprites()
                    .centred(TriangulationLayout.art("probe").tinted(Tone.INFO).zoomed(RACK_ZOOM));
            rack.add(Geometry.moved(
                    probe, TriangulationLayout.RACK.plus(new Vec(slot * TriangulationLayout.RACK_PITCH, 0))));
        }
        Group desk = new Group(rack);
        for (Tool tool : Tool.values()) {
            Rectangle plate = Geometry.rounded(Geometry.block(TriangulationLayout.button(tool)));
            plate.setStroke(look.color(Tone.STEEL));
            Text name = InstrumentText.ADVICE.centred(
                    Geometry.middleOf(TriangulationLayout.button(tool)).plus(BASELINE),
                    look.texts().name("tool", tool),
                    look.color(Tone.TEXT));
            plates.put(tool, plate);
            names.put(tool, name);
            desk.getChildren().addAll(plate, name);
        }
        context.pieces().add(TriangulationLayout.CURSOR, desk);
    }

    void draw(TriangulationView view) {
        for (int slot = 0; slot < rack.size(); slot++) {
            rack.get(slot).setOpacity(slot < view.probesLeft() ? 1 : SPENT_OPACITY);
        }
        plates.forEach((tool, plate) -> plate.setFill(look.color(tool == view.tool() ? Tone.INFO : Tone.GROUND)));
        names.forEach((tool, name) -> {
            name.setFill(look.color(tool == view.tool() ? Tone.GROUND : Tone.TEXT));
            name.setOpacity(tool == Tool.PROBE && view.probesLeft() == 0 ? UNUSABLE_OPACITY : 1);
        });
    }
}
