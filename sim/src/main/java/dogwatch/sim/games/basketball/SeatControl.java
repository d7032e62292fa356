package dogwatch.sim.games.basketball;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The athletes that one seat controls.
 *
 * @param partners the role that the seat's partner controls, or null if it has no partner
 */
public record SeatControl(Team team, @Nullable Role partners) {
    /**
     * Returns each seat's control. Of two partners, the first has the guard, the second the wing, and both the centre.
     */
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
