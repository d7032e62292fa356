package dogwatch.sim.games.pool;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The physics of one shot. Within a tick the balls keep their speed, and time advances from each contact to the next,
 * so no ball can pass through anything. There is no spin.
 */
final class BallPhysics {
    static final double FASTEST = 6;

    private static final double SLOWEST = 0.25;
    private static final double ROLLING_LOSS = 0.45 * Ticks.SECONDS;
    private static final double DRAG = 1 - 0.4 * Ticks.SECONDS;
    private static final double CUSHION_BOUNCE = 0.8;
    /** A slower approach than this is rounding error, and would cause the same contact again and again. */
    private static final double LEAST_APPROACH = 1e-12;

    private static final int MOST_CONTACTS_IN_A_TICK = 500;

    /** Receives each collision and pot, so that it can be heard and seen. */
    interface Listener {
        Listener NONE = (kind, number, at) -> {};

        void on(PoolView.Kind kind, int number, Vec at);
    }

    private static final class Body {
        final int number;
        Vec at;
        Vec speed = Vec.ZERO;

        Body(Ball ball) {
            number = ball.number();
            at = ball.at();
        }

        boolean moving() {
            return speed.x() != 0 || speed.y() != 0;
        }
    }

    private final List<Body> bodies = new ArrayList<>();
    private final List<Integer> potted = new ArrayList<>();
    private final Listener listener;
    private int firstHit = -1;
    private boolean railAfterHit;
    private double soonest;
    private @Nullable Runnable next;

    /** Starts a shot. {@code way} is a unit vector, and {@code power} is from 0 to 1. */
    BallPhysics(List<Ball> balls, Vec way, double power, Listener listener) {
        this.listener = listener;
        balls.forEach(ball -> bodies.add(new Body(ball)));
        bodies.stream()
                .filter(body -> body.number == Ball.CUE)
                .forEach(cue -> cue.speed = way.times(Numbers.lerp(SLOWEST, FASTEST, power * power)));
    }

    boolean moving() {
        return bodies.stream().anyMatch(Body::moving);
    }

    List<Ball> balls() {
        return bodies.stream().map(body -> new Ball(body.number, body.at)).toList();
    }

    List<Vec> speeds() {
        return bodies.stream().map(body -> body.speed).toList();
    }

    ShotResult toRest() {
        while (moving()) {
            tick();
        }
        return new ShotResult(firstHit, List.copyOf(potted), railAfterHit, balls());
    }

    void tick() {
        double left = Ticks.SECONDS;
        for (int contacts = 0; left > 0 && contacts < MOST_CONTACTS_IN_A_TICK; contacts++) {
            findNext(left);
            for (Body body : bodies) {
                body.at = body.moving() ? body.at.plus(body.speed.times(soonest)) : body.at;
            }
            left -= soonest;
            if (next != null) {
                next.run();
            }
        }
        for (Body body : bodies) {
            double pace = body.speed.length();
            body.speed = pace <= ROLLING_LOSS ? Vec.ZERO : body.speed.times(DRAG * (pace - ROLLING_LOSS) / pace);
        }
    }

    private void findNext(double within) {
        soonest = within;
        next = null;
        for (Body body : bodies) {
            if (!body.moving()) {
                continue;
            }
            for (Body other : bodies) {
                if (other.number != body.number
                        && sooner(
                                untilWithin(other.at.minus(body.at), body.speed.minus(other.speed), 2 * Ball.RADIUS))) {
                    next = () -> collide(body, other);
                }
            }
            findEdge(body);
        }
    }

    private void findEdge(Body body) {
        Vec at = body.at;
        Vec speed = body.speed;
        double margin =
                Math.min(Math.min(at.x(), TableShape.LENGTH - at.x()), Math.min(at.y(), TableShape.WIDTH - at.y()));
        if (margin > Ball.RADIUS + speed.length() * soonest) {
            return;
        }
        for (Vec jaw : TableShape.JAWS) {
            if (sooner(untilWithin(jaw.minus(at), speed, Ball.RADIUS))) {
                next = () -> bounce(body, TableShape.unit(body.at.minus(jaw)));
            }
        }
        double toEnd = untilEdge(at.x(), speed.x(), TableShape.LENGTH, Ball.RADIUS);
        if (TableShape.shortCushionAt(at.y() + speed.y() * toEnd) && sooner(toEnd)) {
            next = () -> bounce(body, new Vec(1, 0));
        }
        double toSide = untilEdge(at.y(), speed.y(), TableShape.WIDTH, Ball.RADIUS);
        if (TableShape.longCushionAt(at.x() + speed.x() * toSide) && sooner(toSide)) {
            next = () -> bounce(body, new Vec(0, 1));
        }
        // Only through a pocket's mouth can a ball's middle reach the edge of the cloth.
        if (sooner(Math.min(
                untilEdge(at.x(), speed.x(), TableShape.LENGTH, 0),
                untilEdge(at.y(), speed.y(), TableShape.WIDTH, 0)))) {
            next = () -> pot(body);
        }
    }

    private boolean sooner(double seconds) {
        boolean first = seconds < soonest;
        soonest = first ? seconds : soonest;
        return first;
    }

    private static double untilEdge(double place, double speed, double size, double inset) {
        return speed == 0
                ? Double.POSITIVE_INFINITY
                : Math.max(0, ((speed > 0 ? size - inset : inset) - place) / speed);
    }

    /** Returns the time until something at the offset, approached at that speed, is at the distance, or infinity. */
    static double untilWithin(Vec offset, Vec speed, double distance) {
        double approach = TableShape.dot(offset, speed);
        double pace = TableShape.dot(speed, speed);
        double spare = approach * approach - pace * (TableShape.dot(offset, offset) - distance * distance);
        return approach <= LEAST_APPROACH || spare < 0
                ? Double.POSITIVE_INFINITY
                : Math.max(0, (approach - Math.sqrt(spare)) / pace);
    }

    private void collide(Body one, Body other) {
        Vec line = TableShape.unit(other.at.minus(one.at));
        Vec passed = line.times(TableShape.dot(one.speed.minus(other.speed), line));
        one.speed = one.speed.minus(passed);
        other.speed = other.speed.plus(passed);
        if (firstHit < 0) {
            firstHit = Math.max(one.number, other.number);
        }
        listener.on(PoolView.Kind.CLACK, other.number, other.at);
    }

    private void bounce(Body body, Vec normal) {
        body.speed = body.speed.minus(normal.times((1 + CUSHION_BOUNCE) * TableShape.dot(body.speed, normal)));
        railAfterHit |= firstHit >= 0;
        listener.on(PoolView.Kind.CUSHION, body.number, body.at);
    }

    private void pot(Body body) {
        bodies.remove(body);
        potted.add(body.number);
        listener.on(PoolView.Kind.POTTED, body.number, body.at);
    }
}
