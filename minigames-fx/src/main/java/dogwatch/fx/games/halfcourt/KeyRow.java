package dogwatch.fx.games.halfcourt;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.sim.games.halfcourt.PlayerRole;
import dogwatch.sim.games.halfcourt.Possession;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;

/** A row of labels that shows what each of a person's keys does at the moment. Each key has a fixed place. */
final class KeyRow extends Group {
    private static final double TAG_X = 34;
    private static final double FIRST_X = 160;
    private static final double PITCH = 188;
    private static final double MIDDLE_Y = 650;
    private static final double ROW_GAP = 27;

    private final BoardContext<?> context;
    private final Seat seat;
    private final PlayerLabels playerLabels;
    private final List<TextPlate> plaques = new ArrayList<>();

    KeyRow(BoardContext<?> context, Seat seat, PlayerLabels playerLabels) {
        this.context = context;
        this.seat = seat;
        this.playerLabels = playerLabels;
        boolean alone = playerLabels.people().size() == 1;
        double y = MIDDLE_Y + (alone ? 0 : ROW_GAP * (seat.index() - 0.5));
        TextPlate tag = new TextPlate(context.look(), InstrumentText.ENGRAVED)
                .say(playerLabels.tag(seat), playerLabels.tone(seat));
        for (int place = 0; place < MoveKeys.CONTROLS.size(); place++) {
            TextPlate textPlate =
                    new TextPlate(context.look(), alone ? InstrumentText.ADVICE : InstrumentText.ENGRAVED);
            plaques.add(FrameSprite.placed(textPlate, new Vec(FIRST_X + PITCH * place, y)));
        }
        getChildren().add(FrameSprite.placed(tag, new Vec(TAG_X, y)));
        getChildren().addAll(plaques);
    }

    void show(HalfCourtView view) {
        Look look = context.look();
        for (int place = 0; place < plaques.size(); place++) {
            KeyControl control = MoveKeys.CONTROLS.get(place);
            Optional<Move> move = MoveKeys.of(control, view.seatControls().get(seat.index()), view)
                    .filter(each -> view.ball().cleared() || each.apparentMove() != Move.SHOOT)
                    .filter(each -> !each.fake() || view.ball().fakes() < Possession.MOST_FAKES);
            boolean offBall = move.filter(PlayerRole.OFF_BALL.moves()::contains).isPresent();
            boolean urgent =
                    offBall == (view.stage() == BallPhase.SHOT || view.stage().loose());
            plaques.get(place)
                    .say(
                            move.map(each -> look.text(
                                            "key.move",
                                            context.keyName(seat, control),
                                            look.texts().name("move", each)))
                                    .orElse(""),
                            urgent ? playerLabels.tone(seat) : Tone.MUTED);
        }
    }
}
