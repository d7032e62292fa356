package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Result;
import dogwatch.sim.games.CommonResults;
import java.util.List;

/** Each team's points, and the target score, which is 0 until it is chosen. */
public record Score(int home, int away, int target) {
    public static final List<Integer> TARGETS = List.of(21, 11);

    public int of(Team team) {
        return team == Team.HOME ? home : away;
    }

    public Score plus(Team team, int points) {
        return team == Team.HOME ? new Score(home + points, away, target) : new Score(home, away + points, target);
    }

    boolean reached() {
        return Math.max(home, away) >= target;
    }

    /** Returns the result from the home team's point of view. */
    Result judged() {
        return CommonResults.firstTo(target, home, away, SkillChecks.THREE);
    }
}
