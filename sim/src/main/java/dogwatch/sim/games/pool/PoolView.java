package dogwatch.sim.games.pool;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What everyone at the table sees. The last seat plays against all the others, who take shots by turns.
 *
 * @param seat whose view it is
 * @param shake what the usual aim error of a bot in that seat is multiplied by
 * @param shooter the seat whose turn it is
 * @param place where the shooter stands on the path
 * @param power from 0 to 1 during the backswing, and otherwise below 0
 * @param group the first seat's group of balls; null while the table is open
 * @param notice the outcome of the last shot
 * @param credits each person's gain or loss so far
 */
public record PoolView(
        int seat,
        int seats,
        double shake,
        Stage stage,
        int shooter,
        double place,
        double power,
        List<Ball> balls,
        Ball.@Nullable Group group,
        int shots,
        int stake,
        int mostStake,
        Message notice,
        List<Integer> credits,
        List<RecentEvents.Report<Event>> events) {
    /** The stages of a frame. */
    public enum Stage {
        WAGER,
        PLACING,
        AIMING,
        ROLLING,
        OVER
    }

    /** The kinds of event, each of which has its own sound. */
    public enum Kind {
        STRUCK,
        CLACK,
        CUSHION,
        POTTED,
        FOUL
    }

    /** Something that has happened to a ball. */
    public record Event(Kind kind, int ball, Vec at) {}

    public boolean opponent(int someSeat) {
        return someSeat == seats - 1;
    }

    public Ball.@Nullable Group groupOf(int someSeat) {
        return group != null && opponent(someSeat) ? group.other() : group;
    }

    /** Returns the balls that the seat's side has to pot next. */
    public List<Ball> targetsOf(int someSeat) {
        return ShotResult.targets(balls, groupOf(someSeat));
    }

    /** Returns the cue ball's position, or empty while it is in a pocket or in hand. */
    public Optional<Vec> cueBall() {
        return balls.stream()
                .filter(ball -> ball.number() == Ball.CUE)
                .map(Ball::at)
                .findFirst();
    }
}
