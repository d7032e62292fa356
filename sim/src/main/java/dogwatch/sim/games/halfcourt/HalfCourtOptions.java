package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import java.util.List;

/**
 * The settings of a half-court match.
 *
 * @param slop ticks that are added to the opposing bot's timing error, and twice over to its reaction time
 * @param mostSeconds the time after which the match ends, whatever the score
 * @param idleSeconds how long the match waits for anyone to move
 */
public record HalfCourtOptions(
        SpotSkills guard, SpotSkills centre, int shotClockSeconds, int slop, int mostSeconds, int idleSeconds) {
    static final int MOST_SECONDS = 1200;

    private static final int IDLE_SECONDS = 120;
    private static final int SHOT_CLOCK_SECONDS = 10;
    private static final int MOST_SLOP = 30;
    private static final SpotSkills GUARD = new SpotSkills(0.54, 0.6, 0.45, 0.5, 0.25);
    private static final SpotSkills CENTRE = new SpotSkills(0.98, 0.4, 0.45, 0.5, 0.35);

    /** The slop at each difficulty. The first three are for a novice bot, and the others for an expert. */
    private static final List<Integer> SLOPS = List.of(7, 3, 0, 3, 0);

    public HalfCourtOptions {
        Numbers.require("shot_clock_seconds", shotClockSeconds, 1, IDLE_SECONDS);
        Numbers.require("slop", slop, 0, MOST_SLOP);
        Numbers.require("most_seconds", mostSeconds, 1, MOST_SECONDS);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
    }

    static HalfCourtOptions of(int difficulty) {
        return new HalfCourtOptions(
                GUARD, CENTRE, SHOT_CLOCK_SECONDS, SLOPS.get(Difficulty.index(difficulty)), MOST_SECONDS, IDLE_SECONDS);
    }

    SpotSkills touch(CourtSpot courtSpot) {
        return courtSpot == CourtSpot.GUARD ? guard : centre;
    }
}
