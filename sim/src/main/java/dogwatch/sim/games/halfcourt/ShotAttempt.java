package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Numbers;

/**
 * A shot as it leaves the hand. Its chance is the product of its aim, timing and room.
 *
 * @param late ticks after the best moment; below 0 for an early one
 * @param room the share of the chance that is left after the marker's contest
 */
public record ShotAttempt(int late, double aim, double timing, double room) {
    /** A release this many ticks early or late is still perfect. */
    public static final int PERFECT = 1;

    /** A release this many ticks early or late has the worst timing. */
    public static final int HOPELESS = 12;

    private static final double WORST_TIMING = 0.1;

    /** How much a marker contests a shot just by standing there. */
    private static final double STANDING_CONTEST = 0.35;

    static ShotAttempt of(SpotSkills spotSkills, int ticksHeld, CourtPlayer marker, int tick) {
        int late = ticksHeld - Move.SWEET;
        double off = Numbers.clamp((double) (Math.abs(late) - PERFECT) / (HOPELESS - PERFECT), 0, 1);
        boolean jumping = marker.move() == Move.BLOCK && tick - marker.since() < Move.AIR;
        double contest = jumping || marker.move() == Move.STAND ? Math.max(STANDING_CONTEST, marker.height(tick)) : 0;
        return new ShotAttempt(
                late, spotSkills.aim(), Numbers.lerp(1, WORST_TIMING, off), 1 - spotSkills.nerves() * contest);
    }

    public double chance() {
        return aim * timing * room;
    }
}
