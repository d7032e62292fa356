package dogwatch.fx.games.shove;

import dogwatch.fx.instruments.HeadlineFigure;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.Position;
import dogwatch.sim.games.shove.PossibleMoves;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The status panel: the turn, the purses, and the roll with which each side could win. */
final class ShoveStatus {
    private final Look look;
    private final PlayerLabels players;
    private final Label turn = Type.HEADING.paragraph("");
    private final List<HeadlineFigure> purses;
    private final Label heading = Type.NOTE.paragraph("");
    private final List<Label> threats;
    private final VBox panel;

    ShoveStatus(PlayerLabels players) {
        this.players = players;
        look = players.look();
        threats = PlayerLabels.SEATS.stream()
                .map(seat -> Type.BODY.paragraph("", players.tone(seat)))
                .toList();
        purses = PlayerLabels.SEATS.stream()
                .map(seat -> new HeadlineFigure(players.tone(seat)))
                .toList();
        VBox outlook = new VBox(Boxes.TIGHT, heading);
        outlook.getChildren().addAll(threats);
        panel = new VBox(
                Boxes.WIDE,
                turn,
                new VBox(purses.toArray(Node[]::new)),
                outlook,
                Type.NOTE.paragraph(look.text("status.advice")));
    }

    Node node() {
        return panel;
    }

    void show(ShoveView view, Move planned) {
        boolean played = view.stage() == GamePhase.SLIDE || view.stage() == GamePhase.OVER;
        turn.setText(look.text("status.turn", view.turnsPlayed() + (played ? 0 : 1), view.mostTurns()));
        List<Integer> brought = view.stakes().purses();
        for (Seat seat : PlayerLabels.SEATS) {
            HeadlineFigure purse = purses.get(seat.index());
            Boxes.show(purse, seat.index() < brought.size());
            if (purse.isVisible()) {
                int credits = brought.get(seat.index()) + view.change(seat);
                purse.show(credits, look.text("status.purse", players.name(seat), credits));
            }
        }
        heading.setText(look.text(planned.steps().isEmpty() ? "status.threats" : "status.threats.planned"));
        Position position = planned.after();
        heading.setVisible(!position.won());
        for (Seat seat : PlayerLabels.SEATS) {
            threats.get(seat.index())
                    .setText(
                            position.won()
                                    ? ""
                                    : threat(seat, seat.equals(view.turn()) ? position : position.flipped()));
        }
    }

    private String threat(Seat seat, Position position) {
        OptionalInt roll = PossibleMoves.winningRoll(position);
        return look.text(roll.isPresent() ? "status.threat" : "status.no_threat", players.name(seat), roll.orElse(0));
    }
}
