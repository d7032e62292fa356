package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import org.jspecify.annotations.Nullable;

/**
 * The checks behind shots and steals. The board shows the very numbers that the rules roll against.
 *
 * @param pressure what a defender beside the shooter takes off the shot
 * @param slump what is taken off every shot of the away team's
 */
public record SkillChecks(
        SkillCheck close, SkillCheck range, SkillCheck block, SkillCheck steal, int pressure, int slump) {
    /** The distance in squares from which a shot is worth three points. */
    public static final int ARC = 4;

    static final int TWO = 2;
    static final int THREE = 3;

    private static final SkillCheck CLOSE = new SkillCheck(52, 9, 9);
    private static final SkillCheck RANGE = new SkillCheck(22, 6, 17);
    private static final SkillCheck BLOCK = new SkillCheck(8, 5, 0);
    private static final SkillCheck STEAL = new SkillCheck(5, 4, 0);
    private static final int PRESSURE = 8;
    private static final int HOPELESS = 2;

    /** How near a defender must be to trouble a shot. Their effect is divided by their distance. */
    public static final int REACH = 2;

    /**
     * The odds of a shot. Both chances are percentages of all attempts, and the rest miss.
     *
     * @param blocker the defender most likely to block it
     */
    public record Odds(
            int points, int in, int blocked, @Nullable Athlete blocker) {}

    public SkillChecks {
        Numbers.require("pressure", pressure, 0, SkillCheck.CERTAIN);
        Numbers.require("slump", slump, 0, SkillCheck.CERTAIN);
    }

    static SkillChecks usual(int slump) {
        return new SkillChecks(CLOSE, RANGE, BLOCK, STEAL, PRESSURE, slump);
    }

    public Odds shot(Court court, Athlete shooter, Cell from) {
        Cell hoop = shooter.team().hoop();
        int distance = Court.distance(from, hoop);
        int aim = open(shooter, distance) - (shooter.team() == Team.AWAY ? slump : 0);
        double clear = 1;
        int likeliest = 0;
        Athlete blocker = null;
        for (Athlete defender : court.side(shooter.team().other())) {
            int gap = from.kingStepsTo(defender.at());
            if (gap > 0 && gap <= REACH) {
                aim -= pressure / gap;
                boolean behind = Court.distance(defender.at(), hoop) > distance;
                int reach = block.percent(defender.skill(Talent.BLOCK), 0) / (behind ? 2 * gap : gap);
                clear *= 1 - (double) reach / SkillCheck.CERTAIN;
                blocker = reach > likeliest ? defender : blocker;
                likeliest = Math.max(likeliest, reach);
            }
        }
        int blocked = (int) Math.round(SkillCheck.CERTAIN * (1 - clear));
        int in = (int) Math.round(Math.max(HOPELESS, aim) * clear);
        return new Odds(points(distance), Math.min(in, SkillCheck.CERTAIN - blocked), blocked, blocker);
    }

    static int points(int distance) {
        return distance >= ARC ? THREE : TWO;
    }

    /** Returns the percentage chance of a shot with no defender near. It is below 0 from far enough away. */
    int open(Athlete shooter, int distance) {
        return distance >= ARC
                ? range.percent(shooter.skill(Talent.RANGE), distance - ARC)
                : close.percent(shooter.skill(Talent.CLOSE), distance);
    }

    public int stealing(Athlete defender) {
        return steal.percent(defender.skill(Talent.STEAL), 0);
    }
}
