package org.example.icerun;

import dogwatch.sim.contract.Numbers;
import java.util.List;

/**
 * The tuning, which is stored with each recording. Lengths are shares of the board.
 *
 * @param gapSeconds between one lump of ice and the next
 * @param rockChance of a rock in each gap
 * @param fallSpeed in heights a second
 * @param reach from the middle of the scoop to its tip
 */
public record Options(int iceNeeded, double gapSeconds, double rockChance, double fallSpeed, double reach) {
    private static final List<Options> BY_DIFFICULTY = List.of(
            new Options(24, 1.1, 0.3, 0.3, 0.09),
            new Options(28, 0.9, 0.45, 0.34, 0.083),
            new Options(36, 0.72, 0.55, 0.38, 0.073),
            new Options(45, 0.6, 0.65, 0.42, 0.065),
            new Options(50, 0.52, 0.7, 0.46, 0.06));

    /** Options also come from recordings, which anyone can edit. */
    public Options {
        Numbers.require("ice_needed", iceNeeded, 1, 100);
        Numbers.require("gap_seconds", gapSeconds, 0.1, 10);
        Numbers.require("rock_chance", rockChance, 0, 1);
        Numbers.require("fall_speed", fallSpeed, 0.1, 2);
        Numbers.require("reach", reach, 0.01, 0.2);
    }

    static Options at(int difficulty) {
        return BY_DIFFICULTY.get(difficulty - 1);
    }
}
