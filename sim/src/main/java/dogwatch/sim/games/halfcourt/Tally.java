package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Grades;
import dogwatch.sim.engine.Result;
import java.util.List;

/** The points of each side, and what they play to; that is 0 until it is chosen. */
public record Tally(int home, int away, int target) {
    public static final List<Integer> TARGETS = List.of(11, 21);

    Tally plus(Side side, int points) {
        return side == Side.HOME ? new Tally(home + points, away, target) : new Tally(home, away + points, target);
    }

    boolean reached() {
        return Math.max(home, away) >= target;
    }

    /** For the home side. */
    Result judged() {
        return Grades.firstTo(target, home, away, Post.GUARD.points());
    }
}
