package dogwatch.sim.games.halfcourt;

/** Where the ball is. */
public enum BallPhase {
    CHOOSING(0),
    /** The pairs change places, as the other side has the ball. */
    CHANGE(66),
    HELD(0),
    PASSED(26),
    /** It takes as long as the shooter's post says. */
    SHOT(0),
    /** Through the net. */
    DROP(54),
    /** Off the rim, towards the pair who are away from the ball. */
    CAROM(54),
    /** The same from a blocker's hand. */
    SWAT(54),
    OVER(0);

    private final int ticks;

    BallPhase(int ticks) {
        this.ticks = ticks;
    }

    /** 0 for one that has no set length. */
    public int ticks(CourtSpot from) {
        return this == SHOT ? from.flightTicks() : ticks;
    }

    public boolean loose() {
        return this == CAROM || this == SWAT;
    }
}
