package dogwatch.sim.games.races;

import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.stream.Stream;

/** What each credit bet on one animal returns, in hundredths and including the stake. */
public record Odds(int win, int place) {
    public static final int EVEN = 100;
    static final int PAID_PLACES = 3;
    private static final int FOR_SECOND = 50;
    private static final int FOR_THIRD = 25;

    /** Prices each lane from trial races, so that every bet gives back the same share in the long run. */
    static List<Odds> of(List<Runner> field, RacesOptions options, Rng rng) {
        int[][] finishes = new int[field.size()][field.size() + 1];
        Race trial = new Race(Race.buildsOf(field), rng);
        for (int run = 0; run < options.trials(); run++) {
            for (int lane = 0; lane < field.size(); lane++) {
                finishes[lane][trial.place(lane)]++;
            }
            trial.redraw(0, rng);
        }
        return Stream.of(finishes).map(counts -> priced(counts, options)).toList();
    }

    /** Prices one lane. One is added to each count, because the plain ratio would overprice an outsider on average. */
    private static Odds priced(int[] finishes, RacesOptions options) {
        double owed = options.payback() * EVEN * (options.trials() + 1);
        double consolations = FOR_SECOND * finishes[2] + FOR_THIRD * finishes[PAID_PLACES];
        int placed = finishes[1] + finishes[2] + finishes[PAID_PLACES];
        return new Odds(
                (int) Math.round((owed - consolations) / (finishes[1] + 1)), (int) Math.round(owed / (placed + 1)));
    }

    public int on(BetKind betKind) {
        return betKind == BetKind.WIN ? win : place;
    }

    /** Returns whether the bet is on offer, which it is not if it could never make a profit. */
    public boolean offers(BetKind betKind) {
        return on(betKind) > EVEN;
    }

    /** Returns a bet's payout, rounded up or down at random so that small bets pay at the same rate as large ones. */
    int payout(Bet bet, int finish, Rng rng) {
        return (bet.credits() * rate(bet.wager(), finish) + rng.nextInt(EVEN)) / EVEN;
    }

    private int rate(BetKind betKind, int finish) {
        if (finish > PAID_PLACES) {
            return 0;
        } else if (finish == 1 || betKind == BetKind.PLACE) {
            return on(betKind);
        }
        return finish == 2 ? FOR_SECOND : FOR_THIRD;
    }
}
