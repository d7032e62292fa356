package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.games.bargain.model.Event;

/** The time that a floor allows. */
public final class Candle {
    private Candle() {}

    /** Burns so many turns, and warns when that makes it low or puts it out. */
    public static void shorten(World world, int turns) {
        int before = world.candle;
        int low = world.options.dungeon().lowCandle();
        world.candle -= turns;
        if ((before > low && world.candle <= low) || (before > 0 && world.candle <= 0)) {
            world.tell(new Event.CandleWaned(Math.max(0, world.candle)));
        }
    }
}
