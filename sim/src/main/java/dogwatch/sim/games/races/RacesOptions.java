package dogwatch.sim.games.races;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.List;

/**
 * The settings of a match of several races.
 *
 * @param stable six animals, or none for a new field
 * @param target the profit that is a success
 * @param trials how many races are simulated to set each card's odds
 * @param payback the share of every kind of bet that comes back in the long run
 */
public record RacesOptions(
        int purse, List<Runner> stable, int races, int target, int trials, double payback, int idleSeconds) {
    private static final int RACES = 4;
    private static final int MOST_RACES = 10;
    private static final int FEWEST_TRIALS = 100;
    private static final int TRIALS = 500;
    private static final int MOST_TRIALS = 10_000;
    private static final double LEAST_PAYBACK = 0.6;
    private static final double PAYBACK = 0.9;
    private static final int IDLE_SECONDS = 180;
    private static final List<Double> TARGET_SHARES = List.of(0.1, 0.25, 0.4, 0.7, 1.0);

    public RacesOptions {
        stable = List.copyOf(stable);
        if (!stable.isEmpty()) {
            Numbers.require("the size of the stable", stable.size(), Runner.FIELD, Runner.FIELD);
        }
        Numbers.require("purse", purse, 0, LoungePlayer.MOST_PURSE);
        Numbers.require("races", races, 1, MOST_RACES);
        Numbers.require("target", target, 1, LoungePlayer.MOST_PURSE);
        Numbers.require("trials", trials, FEWEST_TRIALS, MOST_TRIALS);
        Numbers.require("payback", payback, LEAST_PAYBACK, 1);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
    }

    static RacesOptions of(int difficulty, int purse, List<Runner> stable) {
        double share = TARGET_SHARES.get(Difficulty.index(difficulty));
        int target = (int) Math.max(1, Math.round(share * bankOf(purse)));
        return new RacesOptions(purse, stable, RACES, target, TRIALS, PAYBACK, IDLE_SECONDS);
    }

    /** Returns whether the player bets with worthless tokens, which the house lends when the purse is empty. */
    public boolean forTokens() {
        return purse == 0;
    }

    public int bank() {
        return bankOf(purse);
    }

    private static int bankOf(int purse) {
        return purse == 0 ? LoungePlayer.MOST_PURSE : purse;
    }
}
