package dogwatch.sim.games.hockey;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;

/**
 * One skater's motion.
 *
 * @param heading the way that thrust takes them. One who skates backwards faces the other way
 * @param stanceTicks what is left of a stance other than skating
 * @param restTicks until they can lunge or spin again
 */
public record SkaterMotion(
        Build build,
        Vec at,
        Vec velocity,
        Vec heading,
        boolean backwards,
        Stance stance,
        int stanceTicks,
        int restTicks) {
    static final double HALF_DEPTH = 15;
    static final double HALF_WIDTH = 24;
    public static final int SPIN_TICKS = Ticks.of(0.35);
    static final int LUNGE_TICKS = Ticks.of(0.26);
    public static final int LUNGE_REST_TICKS = Ticks.of(1.4);
    private static final int SPIN_REST_TICKS = Ticks.of(0.7);
    private static final int RISING_TICKS = Ticks.of(3);
    private static final double BACKWARD_PACE = 0.85;
    private static final double FALLEN_DRAG = 2.5;

    /** A skater's speeds, derived from their skills. Turning is in radians a tick. */
    public record Build(double topSpeed, double turning, double lungeSpeed) {}

    /** What a skater is doing. One who is spinning, or has just got up, cannot be knocked down. */
    public enum Stance {
        SKATING,
        LUNGING,
        SPINNING,
        DOWN,
        RISEN
    }

    static SkaterMotion standing(Build build, Vec at, Vec heading) {
        return new SkaterMotion(build, at, Vec.ZERO, heading, false, Stance.SKATING, 0, 0);
    }

    public Vec facing() {
        return backwards ? heading.times(-1) : heading;
    }

    public boolean ready() {
        return restTicks == 0 && stance != Stance.DOWN;
    }

    boolean hittable() {
        return stance == Stance.SKATING || stance == Stance.LUNGING;
    }

    Hitbox box() {
        return new Hitbox(at, velocity, heading, HALF_DEPTH, HALF_WIDTH);
    }

    /** Starts a lunge. It goes the way that the skater faces, so it also turns a backward skater about. */
    SkaterMotion lunging() {
        return new SkaterMotion(
                build,
                at,
                facing().times(build.lungeSpeed()),
                facing(),
                false,
                Stance.LUNGING,
                LUNGE_TICKS,
                LUNGE_REST_TICKS);
    }

    SkaterMotion spinning() {
        return new SkaterMotion(build, at, velocity, heading, !backwards, Stance.SPINNING, SPIN_TICKS, SPIN_REST_TICKS);
    }

    /** Returns the skater with their lunge ended. */
    SkaterMotion spent() {
        return new SkaterMotion(build, at, velocity, heading, backwards, Stance.SKATING, 0, restTicks);
    }

    SkaterMotion felled(Vec slide, int ticks) {
        return new SkaterMotion(build, at, slide, facing(), false, Stance.DOWN, ticks, 0);
    }

    /** Returns the skater pushed out of an obstacle, without the speed at which they ran into it. */
    SkaterMotion pushed(Vec push, Vec obstacleVelocity) {
        Vec out = Directions.unit(push);
        double closing = Math.max(0, Directions.dot(obstacleVelocity.minus(velocity), out));
        return new SkaterMotion(
                build,
                at.plus(push),
                velocity.plus(out.times(closing)),
                heading,
                backwards,
                stance,
                stanceTicks,
                restTicks);
    }

    SkaterMotion withinBoards() {
        Vec over = Rink.overhang(at, HALF_DEPTH + HALF_WIDTH);
        if (over.equals(Vec.ZERO)) {
            return this;
        }
        over = Rink.overhang(at, box().reachAlong(Directions.unit(over)));
        return over.equals(Vec.ZERO) ? this : pushed(over.times(-1), Vec.ZERO);
    }

    SkaterMotion next(HockeyAction.Drive drive, HockeyOptions.Skates skates) {
        boolean steered = stance != Stance.DOWN && stance != Stance.LUNGING;
        Vec way = steered && drive.turn() != 0
                ? Directions.unit(heading.plus(Directions.rightOf(heading).times(drive.turn() * build.turning())))
                : heading;
        Vec moving = steered ? driven(way, drive.thrust(), skates) : velocity;
        if (stance == Stance.DOWN) {
            moving = moving.times(1 - FALLEN_DRAG * Ticks.SECONDS);
        }
        boolean rises = stance == Stance.DOWN && stanceTicks == 1;
        Stance then = stanceTicks > 1 ? stance : Stance.SKATING;
        return new SkaterMotion(
                        build,
                        at.plus(moving.times(Ticks.SECONDS)),
                        moving,
                        way,
                        backwards,
                        rises ? Stance.RISEN : then,
                        rises ? RISING_TICKS : Math.max(0, stanceTicks - 1),
                        Math.max(0, restTicks - 1))
                .withinBoards();
    }

    private Vec driven(Vec way, int thrust, HockeyOptions.Skates skates) {
        double along = Directions.dot(velocity, way);
        Vec skid = velocity.minus(way.times(along));
        double wanted = thrust > 0 ? build.topSpeed() * (backwards ? BACKWARD_PACE : 1) : 0;
        double rate = thrust > 0 ? skates.push() : thrust < 0 ? skates.brake() : skates.coast();
        return way.times(Numbers.lerp(along, wanted, rate * Ticks.SECONDS))
                .plus(skid.times(1 - skates.grip() * Ticks.SECONDS));
    }

    void digest(Digest out) {
        at.digest(out);
        velocity.digest(out);
        heading.digest(out);
        out.add(backwards).add(stance).add(stanceTicks).add(restTicks);
    }
}
