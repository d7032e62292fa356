package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;

/** One of the four players, with their current move and the tick at which it began. */
public record CourtPlayer(Side side, CourtSpot post, Move move, int since) {
    /** Returns a player's index in a list of all four. */
    public static int index(Side side, CourtSpot post) {
        return 2 * Keys.position(side) + Keys.position(post);
    }

    /** Returns how high the player is in a jump, from 0 to 1. */
    public double height(int tick) {
        double share = (double) (tick - since) / Move.AIR;
        return move == Move.BLOCK || move == Move.REBOUND ? Math.max(0, 4 * share * (1 - share)) : 0;
    }

    /** Returns whether the player is making the given move and it is in its active ticks. */
    public boolean live(Move wanted, int tick) {
        return move == wanted && Numbers.inRange(tick - since, Move.LIVE_FROM, Move.LIVE_UNTIL);
    }

    CourtPlayer doing(Move next, int tick) {
        return new CourtPlayer(side, post, next, tick);
    }
}
