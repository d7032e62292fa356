package dogwatch.sim.games.lockpicking;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.Goods;
import java.util.List;

/**
 * One lock, and what the picker has brought to it.
 *
 * @param strength the points of bending that a clip survives
 * @param carelessToJam how many careless tries jam a guarded lock, or 0 if the lock has no guard. A try is careless if
 *     the notes rule it out. A guarded lock also slips away from a lucky guess, so it opens only when one code is left.
 * @param idleSeconds how long the lock waits for a move
 */
public record LockpickingOptions(
        int pins, int clips, int strength, int carelessToJam, int idleSeconds, List<Goods> contents) {
    public static final int FEWEST_PINS = 2;
    public static final int MOST_PINS = 6;

    private static final int MOST_CLIPS = 5;
    private static final int STRENGTH = 24;
    /** Only the smallest lock is guarded. It has 24 codes, so blind tries would open it more often than not. */
    private static final int CARELESS_TO_JAM = 3;

    private static final int IDLE_SECONDS = 600;

    public LockpickingOptions {
        Numbers.require("pins", pins, FEWEST_PINS, MOST_PINS);
        Numbers.require("clips", clips, 1, MOST_CLIPS);
        Numbers.require("strength", strength, 1, STRENGTH);
        Numbers.require("careless_to_jam", carelessToJam, 0, CARELESS_TO_JAM);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
        contents = Goods.merged(contents);
    }

    static LockpickingOptions of(int difficulty, int clips, List<Goods> contents) {
        int pins = FEWEST_PINS + Difficulty.index(difficulty);
        return new LockpickingOptions(
                pins,
                Math.min(MOST_CLIPS, clips),
                STRENGTH,
                pins == FEWEST_PINS ? CARELESS_TO_JAM : 0,
                IDLE_SECONDS,
                contents);
    }
}
