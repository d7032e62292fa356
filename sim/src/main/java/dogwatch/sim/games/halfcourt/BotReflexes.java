package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;

/** A bot's reaction delay and the standard deviation of its timing, both in ticks. */
record BotReflexes(int reaction, double spread, Rng rng) {
    /** The ticks that stand for one width of the playing area, when a profile's aim error becomes a timing error. */
    private static final double AREA_TICKS = 150;

    static BotReflexes of(SkillProfile profile, int slop, Rng rng) {
        return new BotReflexes(profile.reactionTicks() + 2 * slop, profile.aimError() * AREA_TICKS + slop, rng);
    }

    int error() {
        return (int) Math.round(spread * rng.gaussian());
    }
}
