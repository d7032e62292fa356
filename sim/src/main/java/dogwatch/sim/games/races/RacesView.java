package dogwatch.sim.games.races;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player sees at the races.
 *
 * @param race counted from 1
 * @param balance the player's credits, minus the open bets
 * @param field the animals of this race, by lane
 * @param stable the same as the field until the race is run, and then the animals of the next race
 * @param progress for each lane, from 0 to 1
 * @param home the lanes that have finished, the winner first
 * @param payouts one for each bet, once the race is run
 * @param certificate for the latest winner that was backed
 */
public record RacesView(
        Phase phase,
        int race,
        int balance,
        List<Runner> field,
        List<Runner> stable,
        List<Odds> odds,
        List<Bet> bets,
        List<Double> progress,
        List<Integer> home,
        List<Integer> payouts,
        @Nullable Certificate certificate,
        RacesOptions options) {

    /** The phases of a race. */
    public enum Phase {
        CARD,
        RUNNING,
        RESULT
    }

    /** The certificate for backing a winner, with the field in its finishing order. */
    public record Certificate(int race, int lane, List<Runner> order) {}

    public int profit() {
        return balance - options.bank();
    }

    public int staked() {
        return bets.stream().mapToInt(Bet::credits).sum();
    }

    public int stakeOn(int lane, BetKind betKind) {
        return bets.stream()
                .filter(bet -> bet.lane() == lane && bet.wager() == betKind)
                .mapToInt(Bet::credits)
                .sum();
    }

    public boolean mayLeave() {
        return phase == Phase.RESULT || (phase == Phase.CARD && race > 1);
    }

    /** Returns whether this result ends the match, because it is the last race or nothing is left to bet. */
    public boolean lastResult() {
        return phase == Phase.RESULT && (race == options.races() || balance == 0);
    }
}
