package dogwatch.sim.contract;

/** Thrown when a command cannot be carried out. Nothing has changed, and {@link #why} can be shown to a player. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The kind of refusal. */
    public enum Reason {
        /** The ship's state does not allow the command. */
        STATE,
        /** A value in the command is out of range. */
        VALUE,
        /** The command names something that does not exist. */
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
