package dogwatch.sim.games.halfcourt;

/** Where a pair of opponents stand, and what a basket from there is worth. */
public enum CourtSpot {
    GUARD(2, 56),
    CENTRE(1, 34);

    private final int points;
    private final int flightTicks;

    CourtSpot(int points, int flightTicks) {
        this.points = points;
        this.flightTicks = flightTicks;
    }

    public int points() {
        return points;
    }

    public int flightTicks() {
        return flightTicks;
    }

    public CourtSpot other() {
        return this == GUARD ? CENTRE : GUARD;
    }
}
