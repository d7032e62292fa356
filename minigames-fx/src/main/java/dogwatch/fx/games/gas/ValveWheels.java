package dogwatch.fx.games.gas;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Valve;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Arc;
import org.jspecify.annotations.Nullable;

/** The valves' hand wheels, and the ring round the selected one. The ring is open while the valves are locked. */
final class ValveWheels extends Group {
    private static final double RING_RADIUS = 25;
    private static final double RING_WIDTH = 4;
    private static final double FULL_TURN = 360;
    private static final double QUARTER_TURN = 90;
    private static final double SHUT_OPACITY = 0.3;

    private final Look look;
    private final Group valves = new Group();
    private final List<Node> wheels = new ArrayList<>();
    private final Arc ring = new Arc(0, 0, RING_RADIUS, RING_RADIUS, QUARTER_TURN, -FULL_TURN);
    private @Nullable GasLayout shown;
    private int turning = -1;

    ValveWheels(Look look) {
        this.look = look;
        ring.setId("selected-valve");
        ring.setFill(null);
        ring.setStrokeWidth(RING_WIDTH);
        getChildren().addAll(valves, ring);
    }

    void opened(int valve) {
        turning = valve;
    }

    void draw(GasView view, GasLayout layout, Tone tone) {
        if (!layout.equals(shown)) {
            shown = layout;
            build(layout);
        }
        double flowed = view.phase() == GasView.Phase.FLOWING ? view.phaseShare() : 1;
        for (int number = 0; number < wheels.size(); number++) {
            Node wheel = wheels.get(number);
            wheel.setRotate(number == turning && flowed < 1 ? 2 * QUARTER_TURN * Ease.out(flowed) : 0);
            wheel.setOpacity(
                    view.manifold().canOpen(view.contents(), layout.valves().get(number)) ? 1 : SHUT_OPACITY);
        }
        Vec at = layout.place(view.selectedValve());
        ring.setCenterX(at.x());
        ring.setCenterY(at.y());
        ring.setLength(-FULL_TURN * flowed);
        ring.setStroke(look.color(tone));
    }

    private void build(GasLayout layout) {
        valves.getChildren().clear();
        wheels.clear();
        for (Valve valve : layout.valves()) {
            Node wheel = GasArt.at(look, GasArt.named("wheel").tinted(Tone.CAUTION), layout.place(valve));
            wheel.setId("valve-" + wheels.size());
            wheels.add(wheel);
            valves.getChildren().addAll(GasArt.at(look, GasArt.named("valve"), layout.place(valve)), wheel);
        }
    }
}
