package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;
import java.util.List;

/**
 * One of the six athletes on the court.
 *
 * @param number from 0, the home team first and each in the order of {@link Role}
 * @param spent movement used this turn
 * @param acted whether they have passed, shot or tried a steal this turn
 */
public record Athlete(int number, Ratings ratings, Cell at, int spent, boolean acted, boolean demoralised) {
    private static final List<Role> ROLES = List.of(Role.values());

    public Team team() {
        return number < Team.SIZE ? Team.HOME : Team.AWAY;
    }

    public Role role() {
        return ROLES.get(number % Team.SIZE);
    }

    public int skill(Talent talent) {
        return ratings.of(talent) - (demoralised ? 1 : 0);
    }

    public int stepsLeft() {
        return acted ? 0 : Math.max(0, skill(Talent.MOVE) - spent);
    }

    Athlete moved(Cell to, int cost) {
        return new Athlete(number, ratings, to, spent + cost, acted, demoralised);
    }

    Athlete done() {
        return new Athlete(number, ratings, at, spent, true, demoralised);
    }

    Athlete blocked() {
        return new Athlete(number, ratings, at, spent, true, true);
    }

    Athlete rested() {
        return new Athlete(number, ratings, at, 0, false, demoralised);
    }
}
