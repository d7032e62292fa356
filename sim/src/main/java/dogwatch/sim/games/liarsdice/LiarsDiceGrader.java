package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Counts the pots and challenges that each seat wins, and grades a match from them. */
final class LiarsDiceGrader {
    private static final int CHALLENGES_FOR_PARTIAL = 2;
    private static final int CHALLENGES_PER_ROUND = 2;
    private static final int NEAR_MISS_CREDITS = 5;

    private final List<LiarsDiceView.Wins> wins;

    LiarsDiceGrader(int seats) {
        wins = new ArrayList<>(Collections.nCopies(seats, new LiarsDiceView.Wins(0, 0)));
    }

    LiarsDiceView.Wins of(int seat) {
        return wins.get(seat);
    }

    void wonPot(int seat) {
        wins.set(seat, new LiarsDiceView.Wins(of(seat).pots() + 1, of(seat).challenges()));
    }

    void wonChallenge(int seat) {
        wins.set(seat, new LiarsDiceView.Wins(of(seat).pots(), of(seat).challenges() + 1));
    }

    static Result grade(LiarsDiceView.Wins won, int net, int played, int rounds) {
        int pots = won.pots();
        int challenges = won.challenges();
        Message reason = Message.of(net < 0 ? "result.down" : "result.up", pots, played, challenges, Math.abs(net));
        if (pots > 0 && net >= 0) {
            return Result.graded(Outcome.SUCCESS, (double) pots / rounds, reason);
        }
        boolean partial = pots > 0 || challenges >= CHALLENGES_FOR_PARTIAL;
        double quality = (double) challenges / (partial ? CHALLENGES_PER_ROUND * rounds : CHALLENGES_FOR_PARTIAL);
        Result result = Result.graded(partial ? Outcome.PARTIAL : Outcome.FAILURE, quality, reason);
        return pots > 0 && -net <= NEAR_MISS_CREDITS ? result.withNearMiss(Message.of("result.near", -net)) : result;
    }

    /** Only the first seat's wins decide the match's result. */
    void digest(Digest out) {
        out.add(of(0).pots()).add(of(0).challenges());
    }
}
