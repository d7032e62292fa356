package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.games.bargain.model.RunEvent;

/** Counts down the candle, which limits the turns that the player can spend on a floor. */
public final class FloorTimer {
    private FloorTimer() {}

    /** Takes turns off the candle, and warns when that makes it low or puts it out. */
    public static void shorten(RunWorld world, int turns) {
        int before = world.candle;
        int low = world.options.dungeon().lowCandle();
        world.candle -= turns;
        if ((before > low && world.candle <= low) || (before > 0 && world.candle <= 0)) {
            world.report(new RunEvent.CandleWaned(Math.max(0, world.candle)));
        }
    }
}
