package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;

/** How late a bot sees its opponents, and the deviation of its timing. Both are in ticks. */
record BotReflexes(int reaction, double spread, Rng rng) {
    /** A profile's error of aim is a share of the playing area, which here is this long a time. */
    private static final double AREA_TICKS = 150;

    static BotReflexes of(SkillProfile profile, int slop, Rng rng) {
        return new BotReflexes(profile.reactionTicks() + 2 * slop, profile.aimError() * AREA_TICKS + slop, rng);
    }

    int error() {
        return (int) Math.round(spread * rng.gaussian());
    }
}
