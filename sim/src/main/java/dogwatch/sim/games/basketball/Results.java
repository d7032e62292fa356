package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;

/** How a match is judged, for the home team. */
final class Results {
    private static final double DRAW_QUALITY = 0.5;

    private Results() {}

    static Result of(Score score) {
        int lead = score.home() - score.away();
        String ending = score.reached() ? "" : ".whistle";
        if (lead == 0) {
            return Result.graded(Outcome.PARTIAL, DRAW_QUALITY, Message.of("result.draw", score.home()));
        } else if (lead > 0) {
            Message reason = Message.of("result.won" + ending, score.home(), score.away());
            return Result.graded(Outcome.SUCCESS, (double) lead / score.target(), reason);
        }
        Message reason = Message.of("result.lost" + ending, score.away(), score.home());
        Result lost = Result.graded(Outcome.FAILURE, (double) score.home() / score.target(), reason);
        return score.target() - score.home() <= Chances.THREE ? lost.withNearMiss(Message.of("result.near")) : lost;
    }

    static Result deserted() {
        return Result.graded(Outcome.FAILURE, 0, Message.of("result.idle"));
    }
}
