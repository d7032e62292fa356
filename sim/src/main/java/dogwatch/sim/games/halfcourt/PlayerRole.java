package dogwatch.sim.games.halfcourt;

import java.util.List;

/** A player's current role, which depends on where the ball is. */
public enum PlayerRole {
    HANDLE,
    MARK,
    OFF_BALL;

    public List<Move> moves() {
        return switch (this) {
            case HANDLE -> List.of(Move.SHOOT, Move.PASS, Move.FAKE_SHOT, Move.FAKE_PASS);
            case MARK -> List.of(Move.BLOCK, Move.LANE);
            case OFF_BALL -> List.of(Move.REBOUND, Move.SHOVE, Move.DODGE);
        };
    }
}
