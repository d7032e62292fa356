package dogwatch.sim.ship;

/** A command that cannot be carried out. Nothing has changed, and the message is fit to show. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public RefusedException(String why) {
        super(why);
    }
}
