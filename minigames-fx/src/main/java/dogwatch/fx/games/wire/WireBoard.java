package dogwatch.fx.games.wire;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Wire;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;

/** One match of Wire Reroute on screen: hands each view to the parts that draw it. */
final class WireBoard implements Board<WireView> {
    private final JunctionBox junctionBox;
    private final FixedParts fixedParts;
    private final List<Cable> cables = new ArrayList<>();
    private final WorkLamp lamp;
    private final WireStatus status;
    private final WireFeedback feedback;
    private final WireInput input;
    private WireView view;

    WireBoard(BoardContext<WireAction> context, WireView first) {
        view = first;
        WireLayout layout = new WireLayout(first.side());
        junctionBox = new JunctionBox(context, first);
        fixedParts = new FixedParts(context, layout, first);
        first.wires().forEach(wire -> cables.add(new Cable(context, layout, wire)));
        lamp = new WorkLamp(context, layout, first);
        status = new WireStatus(context.look(), first);
        feedback = new WireFeedback(context, layout, first);
        input = new WireInput(context, layout, () -> view, feedback);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(WireView next) {
        view = next;
        feedback.show(next);
    }

    @Override
    public void frame(double seconds) {
        junctionBox.draw(view, seconds);
        fixedParts.draw(view, seconds);
        for (Wire wire : view.wires()) {
            cables.get(wire.colour()).draw(wire, view.hold(), input.dragPoint(), seconds);
        }
        lamp.draw(view);
        status.draw(view);
        feedback.hum(view);
    }

    @Override
    public Controls controls() {
        return input;
    }
}
