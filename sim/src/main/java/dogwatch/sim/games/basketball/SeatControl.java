package dogwatch.sim.games.basketball;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one seat is in charge of.
 *
 * @param partners the role that belongs to the other of two partners
 */
public record SeatControl(Team team, @Nullable Role partners) {
    /** By seat. Of two partners the first has the guard and the second the wing, and they share the centre. */
    static List<SeatControl> of(boolean pair) {
        SeatControl away = new SeatControl(Team.AWAY, null);
        return pair
                ? List.of(new SeatControl(Team.HOME, Role.WING), new SeatControl(Team.HOME, Role.GUARD), away)
                : List.of(new SeatControl(Team.HOME, null), away);
    }

    public boolean commands(Athlete athlete) {
        return athlete.team() == team && athlete.role() != partners;
    }
}
