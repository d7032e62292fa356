package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Result;

/** Counts the pots and challenges that the first person wins, and grades the match from them. */
final class LiarsDiceGrader {
    private static final int CHALLENGES_FOR_PARTIAL = 2;
    private static final int CHALLENGES_PER_ROUND = 2;
    private static final int NEAR_MISS_CREDITS = 5;

    private int pots;
    private int challenges;

    void wonPot() {
        pots++;
    }

    void wonChallenge() {
        challenges++;
    }

    Result grade(int net, int played, int rounds) {
        Message reason = Message.of(net < 0 ? "result.down" : "result.up", pots, played, challenges, Math.abs(net));
        if (pots > 0 && net >= 0) {
            return Result.graded(Outcome.SUCCESS, (double) pots / rounds, reason);
        }
        boolean partial = pots > 0 || challenges >= CHALLENGES_FOR_PARTIAL;
        double quality = (double) challenges / (partial ? CHALLENGES_PER_ROUND * rounds : CHALLENGES_FOR_PARTIAL);
        Result result = Result.graded(partial ? Outcome.PARTIAL : Outcome.FAILURE, quality, reason);
        return pots > 0 && -net <= NEAR_MISS_CREDITS ? result.withNearMiss(Message.of("result.near", -net)) : result;
    }

    void digest(Digest out) {
        out.add(pots).add(challenges);
    }
}
