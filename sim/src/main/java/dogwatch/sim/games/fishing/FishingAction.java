package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.StoredAs;

/** What an angler can do. Steering is kept until it is changed, and moves the hook whenever it is in play. */
public sealed interface FishingAction {
    /** Drops every hook. Any seat may do it. */
    @StoredAs("cast")
    record Cast() implements FishingAction {}

    /** Ends the trip between casts, with whatever has been landed. */
    @StoredAs("pack_up")
    record PackUp() implements FishingAction {}

    /** Sends the hook to a place in the view, measured from its top left corner. */
    @StoredAs("steer")
    record Steer(double x, double y) implements FishingAction {}

    /** Moves the hook at a share of its speed, from -1 to 1 on each axis. */
    @StoredAs("push")
    record Push(double x, double y) implements FishingAction {}
}
