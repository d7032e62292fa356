package dogwatch.sim.games.shove;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.List;

/**
 * The settings of one game of Dice and Shove.
 *
 * @param rivalPurse the second person's credits, when there is one
 * @param hostLimit the most that the host will play for
 * @param haze how far the host misjudges the chance that a move gives, as a standard deviation
 * @param idleSeconds how long the table waits for a move
 */
public record ShoveOptions(
        int purse, int rivalPurse, Opponent host, int hostLimit, double haze, int mostTurns, int idleSeconds) {
    private static final int MOST_TURNS = 60;
    private static final int IDLE_SECONDS = 300;
    private static final List<Opponent> HOSTS =
            List.of(Opponent.TANAKA, Opponent.TANAKA, Opponent.OKAFOR, Opponent.LINDQVIST, Opponent.QUARTERMASTER);
    private static final List<Integer> LIMITS = List.of(10, 20, 30, 50, 100);

    /** The host's error by difficulty. The first three add to a novice's own error, and the others to an expert's. */
    private static final List<Double> HAZES = List.of(0.3, 0.1, 0.0, 0.05, 0.0);

    public ShoveOptions {
        Numbers.require("purse", purse, 0, LoungePlayer.MOST_PURSE);
        Numbers.require("rival_purse", rivalPurse, 0, LoungePlayer.MOST_PURSE);
        Numbers.require("host_limit", hostLimit, 1, LoungePlayer.MOST_PURSE);
        Numbers.require("haze", haze, 0, 1);
        Numbers.require("most_turns", mostTurns, 1, MOST_TURNS);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
    }

    static ShoveOptions of(int difficulty, List<LoungePlayer> patrons) {
        int level = Difficulty.index(difficulty);
        int rivalPurse = patrons.size() > 1 ? patrons.get(1).purse() : 0;
        return new ShoveOptions(
                patrons.get(0).purse(),
                rivalPurse,
                HOSTS.get(level),
                LIMITS.get(level),
                HAZES.get(level),
                MOST_TURNS,
                IDLE_SECONDS);
    }
}
