package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.StoredAs;

/** What a player can do. */
public sealed interface HalfCourtAction {
    /** Starts a match to so many points. */
    @StoredAs("begin")
    record Begin(int target) implements HalfCourtAction {}

    /** By whichever of the seat's players has it among their moves. */
    @StoredAs("make")
    record Make(Move move) implements HalfCourtAction {}

    /** Lets the shot go. */
    @StoredAs("release")
    record Release() implements HalfCourtAction {}

    /** Gives up a shot that is not yet let go, as a console does before a pause. */
    @StoredAs("pull_down")
    record PullDown() implements HalfCourtAction {}
}
