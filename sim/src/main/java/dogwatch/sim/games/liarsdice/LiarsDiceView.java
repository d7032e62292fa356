package dogwatch.sim.games.liarsdice;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one seat sees.
 *
 * @param round counted from 1; 0 before the first
 * @param rolls how often the cups have been shaken
 * @param turn whose move it is; in {@link Phase#PAYOUT}, who has won
 * @param bet what a player must have paid in order to raise or challenge
 * @param limit the highest that the bet can go in this round: the table's limit, or the smallest purse
 * @param hand this seat's own dice
 * @param calls the bids since the last roll, oldest first
 * @param showdown only while the cups are up
 */
public record LiarsDiceView(
        int seat,
        Phase phase,
        int round,
        int rolls,
        int turn,
        int bet,
        int limit,
        List<PlayerStatus> players,
        List<Integer> hand,
        List<Call> calls,
        @Nullable Showdown showdown,
        Wins wins,
        LiarsDiceOptions options) {
    /** How many pots and challenges a seat has won. */
    public record Wins(int pots, int challenges) {}

    /** The phases of a round. */
    public enum Phase {
        ANTE,
        BIDDING,
        REVEAL,
        PAYOUT
    }

    /** A bid, what it added to the bet, and whether its maker was seen to show their tell. */
    public record Call(int seat, Bid bid, int credits, boolean tell) {}

    /**
     * A challenge and how it came out.
     *
     * @param certainty how sure the challenger was that the bid held
     * @param hands by seat; empty for a player who had no dice
     */
    public record Showdown(Call call, int challenger, double certainty, List<List<Integer>> hands) {
        public int found() {
            return hands.stream().mapToInt(call.bid()::countIn).sum();
        }

        public boolean held() {
            return found() >= call.bid().quantity();
        }

        public int loser() {
            return held() ? challenger : call.seat();
        }
    }

    public PlayerStatus own() {
        return players.get(seat);
    }

    /** Returns this seat's foresight, which only the crew are given. */
    double foresight() {
        return own().regular() == null ? 0 : options.foresight();
    }

    public boolean toMove() {
        return turn == seat && (phase == Phase.ANTE || phase == Phase.BIDDING);
    }

    public Optional<Call> standing() {
        return calls.isEmpty() ? Optional.empty() : Optional.of(calls.get(calls.size() - 1));
    }

    public Bid leastBid() {
        return standing().map(call -> call.bid().next()).orElse(new Bid(1, 1));
    }

    public int dice() {
        return Bid.HAND * (int) players.stream().filter(PlayerStatus::hasDice).count();
    }

    public int playersIn() {
        return (int) players.stream().filter(PlayerStatus::in).count();
    }

    public int pot() {
        return players.stream().mapToInt(PlayerStatus::paid).sum();
    }

    /** Returns the most that can be staked at the moment, as an ante or on a raise. */
    public int mostCredits() {
        return phase == Phase.ANTE ? Math.min(limit, options.mostAnte()) : Math.min(limit - bet, options.mostRaise());
    }

    /** Returns the least that can be staked, which is 1 unless nothing can be staked. */
    public int leastCredits() {
        return Math.min(1, mostCredits());
    }

    public List<PlayerStatus> patrons() {
        return players.stream().filter(chair -> chair.regular() == null).toList();
    }
}
