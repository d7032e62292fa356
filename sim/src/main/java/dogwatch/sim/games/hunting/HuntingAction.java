package dogwatch.sim.games.hunting;

/** What a hunter can do. Steering is kept until it is changed, and moves the hunter whenever the chase is on. */
public sealed interface HuntingAction {
    /** Runs to a place, measured from the left edge of the view. */
    record Steer(double x) implements HuntingAction {}

    /** Gains on the quarry, or drops back, at a share of the hunter's speed from -1 to 1. */
    record Push(double share) implements HuntingAction {}

    /** Takes the shot that is offered, which starts the sweep. */
    record TakeAim() implements HuntingAction {}

    /** Turns down the shot that is offered, which ends the hunt. */
    record GiveUp() implements HuntingAction {}

    /** Stops the sweep, and uses one round. */
    record Fire() implements HuntingAction {}
}
