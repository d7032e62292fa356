package dogwatch.sim.games.lockpicking;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.Goods;
import java.util.List;

/**
 * One lock, and what the picker has brought to it.
 *
 * @param strength the points of bending that a clip survives
 * @param idleSeconds how long the lock waits for a move
 */
public record LockpickingOptions(int pins, int clips, int strength, int idleSeconds, List<Goods> contents) {
    public static final int FEWEST_PINS = 2;
    public static final int MOST_PINS = 6;

    private static final int MOST_CLIPS = 5;
    private static final int STRENGTH = 24;
    private static final int IDLE_SECONDS = 600;

    public LockpickingOptions {
        Numbers.require("pins", pins, FEWEST_PINS, MOST_PINS);
        Numbers.require("clips", clips, 1, MOST_CLIPS);
        Numbers.require("strength", strength, 1, STRENGTH);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
        contents = Goods.merged(contents);
    }

    static LockpickingOptions of(int difficulty, int clips, List<Goods> contents) {
        return new LockpickingOptions(
                FEWEST_PINS + Difficulty.index(difficulty),
                Math.min(MOST_CLIPS, clips),
                STRENGTH,
                IDLE_SECONDS,
                contents);
    }
}
