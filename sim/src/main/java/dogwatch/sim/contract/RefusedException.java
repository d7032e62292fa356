package dogwatch.sim.contract;

/** A command that cannot be carried out. Nothing has changed, and {@link #why} is fit to show. */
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
    private final transient Message why;

    public RefusedException(Message why) {
        this(Reason.STATE, why);
    }

    public RefusedException(Reason reason, Message why) {
        super(why.toString());
        this.why = why;
        this.reason = reason;
    }

    public Message why() {
        return why;
    }

    public Reason reason() {
        return reason;
    }

    public static void unlessWithin(Message name, double value, int low, int high) {
        if (!Numbers.inRange(value, low, high)) {
            throw new RefusedException(Reason.VALUE, Message.of("refused.range", name, low, high));
        }
    }
}
