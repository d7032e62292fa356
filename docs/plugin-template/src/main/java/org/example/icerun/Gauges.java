package org.example.icerun;

import dogwatch.fx.board.BoardContext;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The panel beside the board: the ice in the tank, and the hits that the tug can still take. */
final class Gauges {
    private static final int SEGMENTS = 24;
    private static final double METER_HEIGHT = 22;
    private static final double SPARE_TUG_ZOOM = 0.5;

    private final Look look;
    private final Label ice = Type.BIG_FIGURE.label("");
    private final Meter tank;
    private final List<Node> plates = new ArrayList<>();
    private final VBox node;

    Gauges(Look look) {
        this.look = look;
        tank = Tone.INFO.on(new Meter(SEGMENTS, BoardContext.STATUS_WIDTH, METER_HEIGHT));
        for (int plate = 0; plate < View.HITS_TO_WRECK; plate++) {
            plates.add(look.sprite(RingBoard.art("tug").zoomed(SPARE_TUG_ZOOM)));
        }
        node = new VBox(
                Boxes.GAP,
                ice,
                tank,
                Type.CAPTION.label(look.text("status.plates")),
                Boxes.row(Boxes.GAP, plates.toArray(Node[]::new)));
    }

    Node node() {
        return node;
    }

    void show(View view) {
        ice.setText(look.text("status.ice", view.ice(), view.iceNeeded()));
        tank.showing((double) view.ice() / view.iceNeeded());
        for (int plate = 0; plate < plates.size(); plate++) {
            plates.get(plate).setVisible(plate < View.HITS_TO_WRECK - view.hits());
        }
    }
}
