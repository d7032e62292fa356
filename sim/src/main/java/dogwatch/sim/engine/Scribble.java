package dogwatch.sim.engine;

/** The pointer of a bot that plays at random. It darts between random points of the unit square. */
public final class Scribble {
    private final int pressTicks;
    private final Rng rng;
    private final Hand hand;
    private Vec target = Vec.ZERO;
    private int age;

    public Scribble(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
        this.hand = new Hand(profile, rng, new Vec(rng.nextDouble(), rng.nextDouble()));
    }

    /** Moves for one tick, and returns the pointer's position. */
    public Vec next() {
        if (age++ % pressTicks == 0) {
            target = new Vec(rng.nextDouble(), rng.nextDouble());
        }
        hand.moveTowards(target);
        return hand.position();
    }
}
