package dogwatch.sim.games.evasive;

/** The opening at the right of the chart that the ship must pass through. */
public record Gate(double middle, double halfWidth) {
    public static final double X = 0.94;

    boolean admits(double y) {
        return Math.abs(y - middle) <= halfWidth;
    }
}
