package dogwatch.fx.games.wire;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView.Hold;
import dogwatch.sim.games.wire.WireView.Wire;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** One pair's wire. It extends and retracts along its cells, and shows pulses of current once it is live. */
final class Cable {
    /** How far short of a terminal's centre a plug that touches it stops, in cells. */
    private static final double CONTACT_GAP = 0.55;

    /** How far from its cell's centre a plug can be pulled by the pointer, in cells. */
    private static final double SLACK = 0.45;

    private static final double PAY_OUT_SECONDS = 0.09;
    private static final double REEL_IN_SECONDS = 0.2;
    private static final double AT_REST_CELLS = 0.01;
    private static final double PULSE_GAP_CELLS = 1.5;
    private static final double PULSE_CELLS_PER_SECOND = 2;

    private final Look look;
    private final WireLayout layout;
    private final CableBody cableBody;
    private final Plug plug;
    private final Group pulses = new Group();

    /** The cable's cells, which are kept whole while it retracts along them. */
    private List<Cell> track;

    private double reach;
    private double age;

    Cable(BoardContext<WireAction> context, WireLayout layout, Wire first) {
        this.look = context.look();
        this.layout = layout;
        Tone tone = WireArt.tone(first.colour());
        cableBody = new CableBody(look, tone, layout.scale());
        context.pieces().add(WireLayers.CABLES, cableBody, pulses);
        plug = new Plug(context, first.colour(), layout.scale());
        track = first.cells();
        reach = Math.max(0, track.size() - 1);
    }

    void draw(Wire wire, @Nullable Hold hold, @Nullable Vec pointer, double seconds) {
        boolean held = hold != null && hold.colour() == wire.colour();
        Cell contact = hold != null && held ? hold.contact() : null;
        List<Cell> cells = new ArrayList<>(wire.cells());
        if (contact != null) {
            cells.add(contact);
        }
        double length = Math.max(0, cells.size() - 1 - (contact == null ? 0 : CONTACT_GAP));
        boolean dragged = held && pointer != null;
        follow(cells, length, dragged, seconds);

        boolean out = !track.isEmpty() && (held || reach > 0);
        cableBody.setVisible(out);
        pulses.setVisible(out && wire.joined() && reach == length);
        if (!out) {
            plug.hide();
            return;
        }
        CablePath cablePath = new CablePath(track.stream().map(layout::centre).toList()).upTo(reach);
        if (held && pointer != null && contact == null) {
            cablePath = cablePath.endingAt(cablePath.end().towards(pointer, SLACK * layout.pitch()));
        }
        cableBody.show(cablePath, wire.joined());
        if (wire.joined()) {
            plug.hide();
        } else {
            plug.show(cablePath, contact != null, wire.retractShare(), seconds);
        }
        if (pulses.isVisible()) {
            pulse(cablePath, seconds);
        }
    }

    private void follow(List<Cell> cells, double length, boolean atOnce, double seconds) {
        int shared = 0;
        while (shared < Math.min(cells.size(), track.size())
                && cells.get(shared).equals(track.get(shared))) {
            shared++;
        }
        if (shared < cells.size()) {
            track = cells;
            reach = Math.min(reach, Math.max(0, shared - 1));
        }
        reach = Ease.follow(reach, length, seconds, reach < length ? PAY_OUT_SECONDS : REEL_IN_SECONDS);
        if (atOnce || look.reducedMotion() || Math.abs(reach - length) < AT_REST_CELLS) {
            reach = length;
        }
    }

    private void pulse(CablePath cablePath, double seconds) {
        age += look.reducedMotion() ? 0 : seconds;
        int count = (int) Math.ceil(reach / PULSE_GAP_CELLS);
        List<Node> beads = pulses.getChildren();
        if (beads.size() != count) {
            beads.clear();
            for (int index = 0; index < count; index++) {
                beads.add(look.sprites().centred(WireArt.named("pulse")));
            }
        }
        for (int index = 0; index < count; index++) {
            double place = (age * PULSE_CELLS_PER_SECOND + index * reach / count) % reach;
            Geometry.moved(beads.get(index), cablePath.at(place));
        }
    }
}
