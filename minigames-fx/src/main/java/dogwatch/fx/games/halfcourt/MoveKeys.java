package dogwatch.fx.games.halfcourt;

import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.sim.games.halfcourt.PlayerRole;
import dogwatch.sim.games.halfcourt.SeatControl;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.Optional;

/** Maps the six controls to moves. The mapping depends on who has the ball, so six keys cover nine moves. */
final class MoveKeys {
    /** The controls, in the order in which they are shown. */
    static final List<KeyControl> CONTROLS = List.of(
            KeyControl.ACTION, KeyControl.OPTION, KeyControl.UP, KeyControl.DOWN, KeyControl.LEFT, KeyControl.RIGHT);

    private MoveKeys() {}

    static Optional<Move> of(KeyControl control, SeatControl seatControl, HalfCourtView view) {
        boolean inHand = view.stage() == BallPhase.HELD
                || view.stage() == BallPhase.CHANGE
                || view.stage() == BallPhase.CHOOSING;
        List<Move> candidates = switch (control) {
            case ACTION -> List.of(Move.SHOOT, Move.BLOCK);
            case OPTION -> List.of(Move.PASS, Move.LANE);
            case UP -> List.of(Move.FAKE_SHOT, Move.REBOUND);
            case DOWN -> List.of(Move.FAKE_PASS);
            case LEFT -> List.of(Move.DODGE);
            case RIGHT -> List.of(Move.SHOVE);
            default -> List.of();
        };
        return candidates.stream()
                .filter(move -> inHand || PlayerRole.OFF_BALL.moves().contains(move))
                .filter(move -> seatControl.maker(move, view.ball()).isPresent())
                .findFirst();
    }
}
