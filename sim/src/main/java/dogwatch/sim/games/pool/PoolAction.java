package dogwatch.sim.games.pool;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.engine.Vec;

/** What the player whose turn it is can do. */
public sealed interface PoolAction {
    /** Racks the balls, with each person staking the given credits. */
    @StoredAs("wager")
    record Wager(int credits) implements PoolAction {}

    /** Racks the balls for no stake. */
    @StoredAs("friendly")
    record Friendly() implements PoolAction {}

    /** Walks clockwise with 1 and the other way with -1, or stops with 0. */
    @StoredAs("walk")
    record Walk(int way, boolean slow) implements PoolAction {}

    /** Walks by the shorter way to a place on the path. */
    @StoredAs("walk_to")
    record WalkTo(double place) implements PoolAction {}

    /** Puts the cue ball down, with ball in hand. */
    @StoredAs("place")
    record Place(Vec at) implements PoolAction {}

    /** Begins the backswing. */
    @StoredAs("draw")
    record Draw() implements PoolAction {}

    /** Cancels the backswing. */
    @StoredAs("lower")
    record Lower() implements PoolAction {}

    /** Shoots, with the power that the backswing has reached. */
    @StoredAs("strike")
    record Strike() implements PoolAction {}
}
