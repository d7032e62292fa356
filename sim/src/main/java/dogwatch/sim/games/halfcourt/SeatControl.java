package dogwatch.sim.games.halfcourt;

import java.util.List;
import java.util.Optional;

/** The players that one seat controls. */
public record SeatControl(Side side, List<CourtSpot> posts) {
    /** Returns each seat's control. Of two partners, the first is the guard and the second the centre. */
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

    /** Returns which of the seat's players would make the move, given who has the ball. */
    public Optional<CourtSpot> maker(Move move, Possession ball) {
        for (CourtSpot courtSpot : posts) {
            if (ball.duty(side, courtSpot).moves().contains(move)) {
                return Optional.of(courtSpot);
            }
        }
        return Optional.empty();
    }
}
