package dogwatch.sim.engine;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's judgement of a match.
 *
 * @param reason why the player won or lost
 * @param nearMiss how close the next better outcome was, when it was close
 */
public record Result(
        Outcome outcome,
        int score,
        List<SideEffect> sideEffects,
        Message reason,
        @Nullable Message nearMiss) {
    public Result {
        Numbers.require("score", score, 0, MiniGameResult.MAX_SCORE);
        sideEffects = List.copyOf(sideEffects);
    }

    public static Result of(Outcome outcome, int score, Message reason) {
        return new Result(outcome, score, List.of(), reason, null);
    }

    public static Result aborted() {
        return of(Outcome.ABORT, 0, Message.of("result.aborted"));
    }

    /** Returns a result whose score is placed within its outcome's band by a quality from 0 to 1. */
    public static Result graded(Outcome outcome, double quality, Message reason) {
        return of(outcome, ScoreBand.of(outcome).score(quality), reason);
    }

    public Result with(SideEffect effect) {
        List<SideEffect> more = new ArrayList<>(sideEffects);
        more.add(effect);
        return new Result(outcome, score, more, reason, nearMiss);
    }

    public Result withNearMiss(Message message) {
        return new Result(outcome, score, sideEffects, reason, message);
    }
}
