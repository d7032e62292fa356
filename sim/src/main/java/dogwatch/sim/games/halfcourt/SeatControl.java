package dogwatch.sim.games.halfcourt;

import java.util.List;
import java.util.Optional;

/** Those whom one seat plays. */
public record SeatControl(Side side, List<CourtSpot> posts) {
    /** By seat. Of two partners the first is the guard and the second the centre. */
    static List<SeatControl> of(boolean pair) {
        List<CourtSpot> both = List.of(CourtSpot.values());
        SeatControl away = new SeatControl(Side.AWAY, both);
        return pair
                ? List.of(
                        new SeatControl(Side.HOME, List.of(CourtSpot.GUARD)),
                        new SeatControl(Side.HOME, List.of(CourtSpot.CENTRE)),
                        away)
                : List.of(new SeatControl(Side.HOME, both), away);
    }

    /** Which of them a move is for, as the ball now lies. */
    public Optional<CourtSpot> maker(Move move, Possession ball) {
        for (CourtSpot post : posts) {
            if (ball.duty(side, post).moves().contains(move)) {
                return Optional.of(post);
            }
        }
        return Optional.empty();
    }
}
