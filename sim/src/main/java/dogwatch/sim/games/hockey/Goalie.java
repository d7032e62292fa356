package dogwatch.sim.games.hockey;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;

/** A goalie, who stays in the crease, follows the puck across it and comes out to hit a slow one. All are alike. */
public record Goalie(int side, Vec at, Vec velocity) {
    private static final double HALF_DEPTH = 12;
    private static final double HALF_WIDTH = 19;
    private static final double OFF_THE_LINE = 6;
    private static final double CREASE_DEPTH = 60;
    private static final double STRIKE_REACH = 90;
    private static final double STRIKE_SPEED = 240;
    private static final double SLOW_PUCK = 170;

    /** From this far out, the puck is followed only halfway across. */
    private static final double HALF_INTEREST = 260;

    static Goalie inGoal(int side) {
        return new Goalie(side, new Vec(Rink.goalOf(side).x() + TwoASide.forward(side) * OFF_THE_LINE, 0), Vec.ZERO);
    }

    Hitbox box() {
        return new Hitbox(at, velocity, new Vec(TwoASide.forward(side), 0), HALF_DEPTH, HALF_WIDTH);
    }

    Goalie next(Puck puck, double speed) {
        int forward = TwoASide.forward(side);
        double line = Rink.goalOf(side).x();
        double depth = forward * (puck.at().x() - line);
        double across = puck.at().y() * HALF_INTEREST / (HALF_INTEREST + Math.abs(depth));
        double post = Rink.HALF_MOUTH - HALF_WIDTH;
        // Do not back up once the puck is behind, as that would push it into the goal.
        boolean beaten = forward * (puck.at().x() - at.x()) < 0;
        boolean strikes = depth < STRIKE_REACH
                && forward * (puck.at().x() - at.x()) > HALF_DEPTH
                && Math.abs(puck.at().y() - at.y()) < HALF_WIDTH + Rink.PUCK_RADIUS / 2
                && puck.velocity().length() < SLOW_PUCK;
        Vec step = new Vec(
                beaten ? 0 : stepOf(line + forward * (strikes ? CREASE_DEPTH : OFF_THE_LINE) - at.x(), STRIKE_SPEED),
                stepOf(Numbers.clamp(across, -post, post) - at.y(), speed));
        return new Goalie(side, at.plus(step), step.times(Ticks.PER_SECOND));
    }

    private static double stepOf(double wanted, double speed) {
        return Numbers.clamp(wanted, -speed * Ticks.SECONDS, speed * Ticks.SECONDS);
    }
}
