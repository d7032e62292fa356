package dogwatch.sim.games.pool;

import dogwatch.sim.engine.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the cue ball would first touch something.
 *
 * @param object the ball that it would touch, if not a cushion
 */
public record FirstContact(Vec contact, @Nullable Ball object) {
    public static FirstContact along(Vec cue, Vec way, List<Ball> balls) {
        double reach =
                Math.min(toCushion(cue.x(), way.x(), TableShape.LENGTH), toCushion(cue.y(), way.y(), TableShape.WIDTH));
        Ball first = null;
        for (Ball ball : balls) {
            double distance = BallPhysics.untilWithin(ball.at().minus(cue), way, 2 * Ball.RADIUS);
            if (ball.number() != Ball.CUE && distance < reach) {
                reach = distance;
                first = ball;
            }
        }
        return new FirstContact(cue.plus(way.times(reach)), first);
    }

    private static double toCushion(double place, double way, double size) {
        return way == 0
                ? Double.POSITIVE_INFINITY
                : Math.max(0, ((way > 0 ? size - Ball.RADIUS : Ball.RADIUS) - place) / way);
    }
}
