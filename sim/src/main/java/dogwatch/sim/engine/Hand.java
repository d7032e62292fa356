package dogwatch.sim.engine;

/** A bot's pointer, limited by its skill profile. Distances are in widths of the playing area. */
public final class Hand {
    private final SkillProfile profile;
    private final Rng rng;
    private Vec position;

    public Hand(SkillProfile profile, Rng rng, Vec start) {
        this.profile = profile;
        this.rng = rng;
        this.position = start;
    }

    public Vec position() {
        return position;
    }

    /** Returns a new random aiming error, to add to the point that the bot means to reach. */
    public Vec aimError() {
        return new Vec(rng.gaussian(), rng.gaussian()).times(profile.aimError());
    }

    /** Moves for one tick, and returns whether the hand has arrived. */
    public boolean moveTowards(Vec target) {
        position = position.towards(target, profile.handSpeed() * Ticks.SECONDS);
        return position.equals(target);
    }
}
