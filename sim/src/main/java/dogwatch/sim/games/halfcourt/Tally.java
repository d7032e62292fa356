package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import java.util.List;

/** The points of each side, and what they play to; that is 0 until it is chosen. */
public record Tally(int home, int away, int target) {
    public static final List<Integer> TARGETS = List.of(11, 21);

    private static final double DRAW_QUALITY = 0.5;

    Tally plus(Side side, int points) {
        return side == Side.HOME ? new Tally(home + points, away, target) : new Tally(home, away + points, target);
    }

    boolean reached() {
        return Math.max(home, away) >= target;
    }

    /** For the home side. */
    Result judged() {
        String ending = reached() ? "" : ".whistle";
        if (home == away) {
            return Result.graded(Outcome.PARTIAL, DRAW_QUALITY, Message.of("result.draw", home));
        } else if (home > away) {
            return Result.graded(
                    Outcome.SUCCESS, (double) (home - away) / target, Message.of("result.won" + ending, home, away));
        }
        Result lost =
                Result.graded(Outcome.FAILURE, (double) home / target, Message.of("result.lost" + ending, away, home));
        return target - home <= Post.GUARD.points() ? lost.withNearMiss(Message.of("result.near")) : lost;
    }
}
