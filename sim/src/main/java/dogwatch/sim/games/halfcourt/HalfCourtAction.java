package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in half-court basketball. */
public sealed interface HalfCourtAction {
    /** Starts a match to the given number of points. */
    @StoredAs("begin")
    record Begin(int target) implements HalfCourtAction {}

    /** Makes a move with whichever of the seat's players can make it. */
    @StoredAs("make")
    record Make(Move move) implements HalfCourtAction {}

    /** Releases the shot. */
    @StoredAs("release")
    record Release() implements HalfCourtAction {}

    /** Cancels a shot that has not been released, as a console does before a pause. */
    @StoredAs("pull_down")
    record PullDown() implements HalfCourtAction {}
}
