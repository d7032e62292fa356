package dogwatch.sim.games;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;

/** Results that several games share. Each game's own bundle supplies the text for their keys. */
public final class CommonResults {
    private static final double DRAW_QUALITY = 0.5;

    private CommonResults() {}

    /** Returns the failure for a match that the player left idle. It uses the key {@code result.idle}. */
    public static Result idle() {
        return Result.graded(Outcome.FAILURE, 0, Message.of("result.idle"));
    }

    /**
     * Returns the home side's result in a match to a target score, which the whistle may end sooner. It uses the keys
     * {@code result.draw}, {@code result.near}, {@code result.won} and {@code result.lost}, and the last two also with
     * the suffix {@code .whistle}.
     *
     * @param bestShot the most points scored at once; losing within that many of the target is a near miss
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
