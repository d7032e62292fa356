package dogwatch.sim.contract;

/** A command that cannot be carried out. Nothing has changed, and the message is fit to show. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Where the fault lies. */
    public enum Reason {
        /** The ship is not as the command needs it. */
        STATE,
        /** The command itself is out of range. */
        VALUE,
        /** It names something that is not there. */
        MISSING
    }

    private final Reason reason;

    public RefusedException(String why) {
        this(Reason.STATE, why);
    }

    public RefusedException(Reason reason, String why) {
        super(why);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    public static void unlessWithin(String name, double value, int low, int high) {
        if (!Numbers.inRange(value, low, high)) {
            throw new RefusedException(Reason.VALUE, name + " must be from " + low + " to " + high + ".");
        }
    }
}
