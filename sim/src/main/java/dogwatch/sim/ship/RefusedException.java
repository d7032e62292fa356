package dogwatch.sim.ship;

import dogwatch.sim.contract.Numbers;

/** A command that cannot be carried out. Nothing has changed, and the message is fit to show. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RefusedException(String why) {
        super(why);
    }

    public static void unlessWithin(String name, double value, int low, int high) {
        if (!Numbers.inRange(value, low, high)) {
            throw new RefusedException(name + " must be from " + low + " to " + high + ".");
        }
    }
}
