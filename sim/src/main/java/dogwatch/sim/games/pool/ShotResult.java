package dogwatch.sim.games.pool;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a shot did, and how the rules judge it. A method's {@code group} is the player's, or null on an open table.
 *
 * @param firstHit the first ball that the cue ball touched; below 0 for none
 * @param left the balls that are still on the table
 */
record ShotResult(int firstHit, List<Integer> potted, boolean railAfterHit, List<Ball> left) {
    /** Returns the balls that may be hit first, and potted to keep the table. */
    static List<Ball> targets(List<Ball> balls, Ball.@Nullable Group group) {
        List<Ball> own = balls.stream()
                .filter(ball -> group == null
                        ? ball.number() != Ball.CUE && ball.number() != Ball.EIGHT
                        : group.has(ball.number()))
                .toList();
        return own.isEmpty()
                ? balls.stream().filter(ball -> ball.number() == Ball.EIGHT).toList()
                : own;
    }

    /** Returns the message key of the foul, if the shot was one. */
    Optional<String> foul(List<Integer> targets) {
        if (potted.contains(Ball.CUE)) {
            return Optional.of("foul.scratch");
        } else if (firstHit < 0) {
            return Optional.of("foul.no_contact");
        } else if (!targets.contains(firstHit)) {
            return Optional.of("foul.wrong_ball");
        }
        return potted.isEmpty() && !railAfterHit ? Optional.of("foul.no_rail") : Optional.empty();
    }

    boolean keepsTheTable(List<Integer> targets) {
        return foul(targets).isEmpty() && potted.stream().anyMatch(targets::contains);
    }

    boolean loses(List<Integer> targets) {
        return potted.contains(Ball.EIGHT)
                && (!targets.contains(Ball.EIGHT) || foul(targets).isPresent());
    }
}
