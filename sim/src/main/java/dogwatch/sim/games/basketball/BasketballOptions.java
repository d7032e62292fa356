package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import java.util.List;

/**
 * The settings of a basketball match.
 *
 * @param roster the ratings of the guard, wing and centre, which are the same in both teams
 * @param haze how far the opposing bot misjudges a square or a shot, in points
 * @param mostTurns the turns after which the match ends, whatever the score
 * @param idleSeconds how long the match waits for a move
 */
public record BasketballOptions(
        List<Ratings> roster, SkillChecks chances, double haze, int mostTurns, int idleSeconds) {
    static final int MOST_TURNS = 300;

    private static final int IDLE_SECONDS = 300;
    private static final int MOST_HAZE = 5;
    private static final List<Ratings> ROSTER =
            List.of(new Ratings(4, 6, 3, 3, 5, 1), new Ratings(3, 5, 5, 2, 3, 3), new Ratings(3, 4, 1, 5, 2, 5));

    /** The bot's error by difficulty. The first three add to a novice's own error, and the others to an expert's. */
    private static final List<Double> HAZES = List.of(0.2, 0.1, 0.0, 0.35, 0.0);

    private static final List<Integer> SLUMPS = List.of(14, 6, 0, 0, 0);

    public BasketballOptions {
        roster = List.copyOf(roster);
        Numbers.require("roster", roster.size(), Team.SIZE, Team.SIZE);
        Numbers.require("haze", haze, 0, MOST_HAZE);
        Numbers.require("most_turns", mostTurns, 1, MOST_TURNS);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
    }

    static BasketballOptions of(int difficulty) {
        int level = Difficulty.index(difficulty);
        return new BasketballOptions(
                ROSTER, SkillChecks.usual(SLUMPS.get(level)), HAZES.get(level), MOST_TURNS, IDLE_SECONDS);
    }
}
