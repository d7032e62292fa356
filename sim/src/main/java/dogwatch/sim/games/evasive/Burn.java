package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.Numbers;
import java.util.List;

/**
 * One firing of the thrusters, in notches. Each notch costs one unit of fuel.
 *
 * @param along positive to speed up, and negative to brake
 * @param across positive to push down the chart, and negative to push up
 */
public record Burn(int along, int across) {
    public static final int MOST_ALONG = 2;
    public static final int MOST_ACROSS = 3;
    public static final Burn NONE = new Burn(0, 0);

    public int fuel() {
        return Math.abs(along) + Math.abs(across);
    }

    public static int fuelOf(List<Burn> burns) {
        int fuel = 0;
        for (Burn burn : burns) {
            fuel += burn.fuel();
        }
        return fuel;
    }

    boolean withinLimits() {
        return Numbers.inRange(along, -MOST_ALONG, MOST_ALONG) && Numbers.inRange(across, -MOST_ACROSS, MOST_ACROSS);
    }
}
