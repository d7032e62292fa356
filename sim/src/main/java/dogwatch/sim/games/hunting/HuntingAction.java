package dogwatch.sim.games.hunting;

import dogwatch.sim.contract.StoredAs;

/** What a hunter can do. Steering is kept until it is changed, and moves the hunter whenever the chase is on. */
public sealed interface HuntingAction {
    /** Runs to a place, measured from the left edge of the view. */
    @StoredAs("steer")
    record Steer(double x) implements HuntingAction {}

    /** Gains on the quarry, or drops back, at a share of the hunter's speed from -1 to 1. */
    @StoredAs("push")
    record Push(double share) implements HuntingAction {}

    /** Takes the shot that is offered, which starts the sweep. */
    @StoredAs("take_aim")
    record TakeAim() implements HuntingAction {}

    /** Turns down the shot that is offered, which ends the hunt. */
    @StoredAs("give_up")
    record GiveUp() implements HuntingAction {}

    /** Stops the sweep, and uses one round. */
    @StoredAs("fire")
    record Fire() implements HuntingAction {}
}
