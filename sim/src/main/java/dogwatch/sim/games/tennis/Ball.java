package dogwatch.sim.games.tennis;

import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;

/**
 * The ball. Speeds are units of the court a second.
 *
 * @param velocity its general course, about which a zig-zag weaves
 * @param bend which way along y a curve is pulled: -1 or 1
 * @param age ticks since it was hit
 */
public record Ball(Vec at, Vec velocity, Shot shot, int bend, int age) {
    static Ball held(Vec at) {
        return new Ball(at, Vec.ZERO, Shot.PLAIN, 1, 0);
    }

    /**
     * Returns a struck ball. The angle is in radians from straight over the net, and positive downwards. A curve bends
     * back against it.
     */
    static Ball struck(Vec at, int side, double angle, double speed, Shot shot) {
        Vec way = new Vec(TwoASide.forward(side) * StrictMath.cos(angle), StrictMath.sin(angle));
        return new Ball(at, way.times(speed), shot, angle > 0 ? -1 : 1, 0);
    }

    boolean comingAt(int side) {
        return TwoASide.forward(side) * velocity.x() < 0;
    }

    Ball next(TennisOptions.Specials specials) {
        double across = velocity.y() + (shot == Shot.CURVE ? bend * specials.curve() * Ticks.SECONDS : 0);
        int leg = Ticks.of(specials.legSeconds());
        // The first leg is half as long, so that it weaves evenly about its course.
        double weave = shot == Shot.ZIG_ZAG ? bend * specials.weave() * ((age + leg / 2) / leg % 2 == 0 ? 1 : -1) : 0;
        Vec to = at.plus(new Vec(velocity.x(), across + weave).times(Ticks.SECONDS));
        if (Math.abs(to.y()) <= Court.HALF_WIDTH - Court.BALL_RADIUS) {
            return new Ball(to, new Vec(velocity.x(), across), shot, bend, age + 1);
        }
        return new Ball(new Vec(to.x(), Court.folded(to.y())), new Vec(velocity.x(), -across), shot, -bend, age + 1);
    }
}
