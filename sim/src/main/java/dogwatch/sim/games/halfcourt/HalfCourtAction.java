package dogwatch.sim.games.halfcourt;

/** What a player can do. */
public sealed interface HalfCourtAction {
    /** Starts a match to so many points. */
    record Begin(int target) implements HalfCourtAction {}

    /** By whichever of the seat's players has it among their moves. */
    record Make(Move move) implements HalfCourtAction {}

    /** Lets the shot go. */
    record Release() implements HalfCourtAction {}

    /** Gives up a shot that is not yet let go, as a console does before a pause. */
    record PullDown() implements HalfCourtAction {}
}
