package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Result;
import dogwatch.sim.games.CommonResults;
import java.util.List;

/** Each side's points, and the target score, which is 0 until it is chosen. */
public record Score(int home, int away, int target) {
    public static final List<Integer> TARGETS = List.of(11, 21);

    Score plus(Side side, int points) {
        return side == Side.HOME ? new Score(home + points, away, target) : new Score(home, away + points, target);
    }

    boolean reached() {
        return Math.max(home, away) >= target;
    }

    /** Returns the result from the home side's point of view. */
    Result judged() {
        return CommonResults.firstTo(target, home, away, CourtSpot.GUARD.points());
    }
}
