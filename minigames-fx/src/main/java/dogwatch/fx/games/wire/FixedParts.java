package dogwatch.fx.games.wire;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Terminal;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** The fixed parts of the current board: solder pads, terminals and burnt cells. They are rebuilt for each board. */
final class FixedParts {
    private static final double CHEQUER_OPACITY = 0.045;
    private static final double PLATE_OPACITY = 0.1;

    private static final double PLATE_ROUNDING = 14;
    private static final double RISE_FROM = 0.4;
    private static final double SMOKE_SECONDS = 2.2;
    private static final Vec SMOKE_DRIFT = new Vec(10, -38);

    private final BoardContext<WireAction> context;
    private final Look look;
    private final WireLayout layout;
    private final List<Entity> pieces = new ArrayList<>();
    private final List<Socket> sockets = new ArrayList<>();
    private final List<Node> smoke = new ArrayList<>();
    private int board;
    private double age;

    FixedParts(BoardContext<WireAction> context, WireLayout layout, WireView first) {
        this.context = context;
        this.look = context.look();
        this.layout = layout;
        layOut(first);
    }

    void draw(WireView view, double seconds) {
        if (view.board() != board) {
            layOut(view);
            sockets.forEach(this::rise);
        }
        for (int index = 0; index < sockets.size(); index++) {
            Terminal terminal = view.terminals().get(index);
            sockets.get(index).show(terminal.symbol(), terminal.live(), view.scrambled());
        }
        age += look.reducedMotion() ? 0 : seconds;
        for (int index = 0; index < smoke.size(); index++) {
            double risen = (age / SMOKE_SECONDS + (double) index / smoke.size()) % 1;
            Geometry.moved(smoke.get(index), SMOKE_DRIFT.times(risen)).setOpacity(Ease.wave(risen, 1));
        }
    }

    private void rise(Socket socket) {
        context.effects().tween(Ease.PANEL, done -> {
            double scale = Numbers.lerp(RISE_FROM, 1, Ease.snap(done));
            socket.setScaleX(scale);
            socket.setScaleY(scale);
        });
    }

    private void layOut(WireView view) {
        board = view.board();
        pieces.forEach(Entity::removeFromWorld);
        pieces.clear();
        sockets.clear();
        smoke.clear();

        Group flat = new Group();
        for (Cell cell : layout.cells()) {
            Rectangle square = layout.square(cell);
            square.setId("cell-" + cell.column() + "-" + cell.row());
            // Use a chequer pattern, because the software renderer is slow to stroke grid lines.
            square.setFill(look.color(Tone.GOOD));
            square.setOpacity((cell.column() + cell.row()) % 2 == 0 ? CHEQUER_OPACITY : 0);
            flat.getChildren().addAll(square, Geometry.moved(sprite("pad"), layout.centre(cell)));
        }
        for (Terminal terminal : view.terminals()) {
            flat.getChildren().add(plate(terminal));
            Socket socket = new Socket(look, terminal.colour(), layout.scale());
            sockets.add(socket);
            pieces.add(context.pieces().add(WireLayers.TERMINALS, layout.centre(terminal.cell()), socket));
        }
        pieces.add(context.pieces().add(WireLayers.FITTINGS, flat));
        for (Cell cell : view.burnt()) {
            Node wisp = sprite("smoke");
            smoke.add(wisp);
            pieces.add(context.pieces().add(WireLayers.TERMINALS, layout.centre(cell), sprite("burnt"), wisp));
        }
    }

    /** Returns a terminal's plate, which fills the cell because a click anywhere in the cell hits the terminal. */
    private Rectangle plate(Terminal terminal) {
        Tone tone = WireArt.tone(terminal.colour());
        Rectangle plate = layout.square(terminal.cell());
        plate.setId(
                "terminal-" + terminal.cell().column() + "-" + terminal.cell().row());
        Geometry.rounded(plate, PLATE_ROUNDING);
        plate.setFill(look.color(tone, PLATE_OPACITY));

        return plate;
    }

    private Node sprite(String name) {
        return WireArt.sprite(look, WireArt.named(name), layout.scale());
    }
}
