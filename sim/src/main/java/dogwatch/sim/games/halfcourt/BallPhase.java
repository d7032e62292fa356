package dogwatch.sim.games.halfcourt;

/** The phases of play, by what the ball is doing. */
public enum BallPhase {
    CHOOSING(0),
    /** The pairs change places, because the other side has won the ball. */
    CHANGE(66),
    HELD(0),
    PASSED(26),
    /** A shot is in the air. Its duration depends on the shooter's spot. */
    SHOT(0),
    /** The ball drops through the net. */
    DROP(54),
    /** The ball bounces off the rim, towards the pair who are away from the ball. */
    CAROM(54),
    /** The ball bounces off a blocker's hand, towards the pair who are away from the ball. */
    SWAT(54),
    OVER(0);

    private final int ticks;

    BallPhase(int ticks) {
        this.ticks = ticks;
    }

    /** Returns the phase's duration, or 0 if it has no set length. */
    public int ticks(CourtSpot from) {
        return this == SHOT ? from.flightTicks() : ticks;
    }

    public boolean loose() {
        return this == CAROM || this == SWAT;
    }
}
