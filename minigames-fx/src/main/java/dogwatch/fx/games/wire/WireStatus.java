package dogwatch.fx.games.wire;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Wire;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The panel beside the board: circuits live, wire used and fuses left. */
final class WireStatus extends VBox {
    private static final double SOCKET_SCALE = 0.46;
    private static final double SOCKET_PITCH = 48;

    private final Look look;
    private final Label live = Type.BIG_FIGURE.label("");
    private final Label board = Type.NOTE.label("");
    private final Label length = Type.NOTE.label("");
    private final List<Socket> sockets = new ArrayList<>();
    private final List<Node> blownFuses = new ArrayList<>();

    WireStatus(Look look, WireView first) {
        super(Boxes.GAP);
        this.look = look;
        Pane pairs = new Pane();
        pairs.setMinHeight(SOCKET_PITCH);
        for (Wire wire : first.wires()) {
            Socket socket = new Socket(look, wire.colour(), SOCKET_SCALE);
            socket.setManaged(false);
            sockets.add(
                    Geometry.moved(socket, new Cell(wire.colour(), 0).centre().times(SOCKET_PITCH)));
        }
        pairs.getChildren().addAll(sockets);

        HBox fuses = Boxes.row(Boxes.GAP);
        for (int index = 0; index < first.tally().fuses(); index++) {
            Node blown = look.sprite(WireArt.named("fuse-blown"));
            blownFuses.add(blown);
            fuses.getChildren().add(new StackPane(look.sprite(WireArt.named("fuse")), blown));
        }
        VBox words = new VBox(Type.BODY.label(look.text("status.live")), board);
        words.setAlignment(Pos.CENTER_LEFT);
        getChildren()
                .addAll(
                        Boxes.row(Boxes.WIDE, Boxes.unsqueezed(live), words),
                        pairs,
                        length,
                        Type.CAPTION.label(look.text("status.fuses")),
                        fuses);
    }

    void draw(WireView view) {
        WireView.Tally tally = view.tally();
        live.setText(look.text("status.count", tally.joined(), tally.circuits()));
        board.setText(look.text("status.board", view.board() + 1, view.boards()));
        length.setText(look.text("status.length", tally.length(), tally.par()));
        view.wires().forEach(wire -> sockets.get(wire.colour()).show(wire.colour(), wire.joined(), false));
        for (int index = 0; index < blownFuses.size(); index++) {
            blownFuses.get(index).setVisible(index < tally.shorts());
        }
    }
}
