package dogwatch.sim.games.halfcourt;

/**
 * Which side and player has the ball.
 *
 * @param post who has it, or last had it
 * @param cleared false until the guard of a side that has won the ball has touched it
 * @param fakes how many fakes the handler has been seen to make
 * @param deadline the tick at which the shot clock runs out
 */
public record Possession(Side side, CourtSpot post, boolean cleared, int fakes, int deadline) {
    public static final int MOST_FAKES = 3;

    public PlayerRole duty(Side of, CourtSpot at) {
        if (at != post) {
            return PlayerRole.OFF_BALL;
        }
        return of == side ? PlayerRole.HANDLE : PlayerRole.MARK;
    }

    /** Returns the possession after the ball reaches the handler's team-mate. */
    Possession handedOn(int nextDeadline) {
        return new Possession(side, post.other(), cleared || post == CourtSpot.CENTRE, 0, nextDeadline);
    }

    Possession faked() {
        return new Possession(side, post, cleared, fakes + 1, deadline);
    }
}
