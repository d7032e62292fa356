package dogwatch.sim.games.basketball;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one seat is in charge of.
 *
 * @param partners the role that belongs to the other of two partners
 */
public record Bench(Team team, @Nullable Role partners) {
    /** By seat. Of two partners the first has the guard and the second the wing, and they share the centre. */
    static List<Bench> of(boolean pair) {
        Bench away = new Bench(Team.AWAY, null);
        return pair
                ? List.of(new Bench(Team.HOME, Role.WING), new Bench(Team.HOME, Role.GUARD), away)
                : List.of(new Bench(Team.HOME, null), away);
    }

    public boolean commands(Athlete athlete) {
        return athlete.team() == team && athlete.role() != partners;
    }
}
