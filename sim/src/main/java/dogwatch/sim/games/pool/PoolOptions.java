package dogwatch.sim.games.pool;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.Collections;
import java.util.List;

/**
 * The settings of one frame of pool.
 *
 * @param purses the credits of the people, in seat order
 * @param opponentShake what the AI opponent's usual aim error is multiplied by
 * @param idleSeconds how long a player may do nothing before they forfeit
 */
public record PoolOptions(List<Integer> purses, double opponentShake, int idleSeconds, int mostShots) {
    private static final List<Double> SHAKES = List.of(3.0, 1.7, 1.0, 1.8, 1.0);
    private static final int IDLE_SECONDS = 120;
    private static final int MOST_SHOTS = 100;
    private static final int MOST_STAKE = 50;
    private static final double MOST_SHAKE = 10;

    public PoolOptions {
        purses = List.copyOf(purses);
        Numbers.require("the number of purses", purses.size(), 1, 2);
        purses.forEach(purse -> Numbers.require("a purse", purse, 0, LoungePlayer.MOST_PURSE));
        Numbers.require("opponent_shake", opponentShake, 0, MOST_SHAKE);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
        Numbers.require("most_shots", mostShots, 1, MOST_SHOTS);
    }

    static PoolOptions of(int difficulty, List<LoungePlayer> patrons) {
        return new PoolOptions(
                patrons.stream().map(LoungePlayer::purse).toList(),
                SHAKES.get(Difficulty.index(difficulty)),
                IDLE_SECONDS,
                MOST_SHOTS);
    }

    int mostStake() {
        return Math.min(MOST_STAKE, Collections.min(purses));
    }
}
