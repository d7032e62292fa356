package dogwatch.sim.engine;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;

/** Results that several games give in the same words. Each game's own bundle spells the keys. */
public final class CommonResults {
    private static final double DRAW_QUALITY = 0.5;

    private CommonResults() {}

    /** For a match that nobody played on. It reads {@code result.idle}. */
    public static Result idle() {
        return Result.graded(Outcome.FAILURE, 0, Message.of("result.idle"));
    }

    /**
     * For the home side of a match to a target, which a whistle may end sooner. It reads {@code result.draw},
     * {@code result.near}, and {@code result.won} and {@code result.lost}, each also with {@code .whistle} after it.
     *
     * @param bestShot the most points that come at once; a loser who is within that of the target came near
     */
    public static Result firstTo(int target, int home, int away, int bestShot) {
        String ending = Math.max(home, away) >= target ? "" : ".whistle";
        if (home == away) {
            return Result.graded(Outcome.PARTIAL, DRAW_QUALITY, Message.of("result.draw", home));
        } else if (home > away) {
            return Result.graded(
                    Outcome.SUCCESS, (double) (home - away) / target, Message.of("result.won" + ending, home, away));
        }
        Result lost =
                Result.graded(Outcome.FAILURE, (double) home / target, Message.of("result.lost" + ending, away, home));
        return target - home <= bestShot ? lost.withNearMiss(Message.of("result.near")) : lost;
    }
}
