package dogwatch.sim.scenario;

import org.jspecify.annotations.Nullable;

/**
 * Where the ship is steered.
 *
 * @param contactId present exactly when it closes with a contact or runs from one
 */
public record Heading(Kind kind, @Nullable String contactId) {
    public static final Heading COURSE = new Heading(Kind.COURSE, null);
    public static final Heading STOP = new Heading(Kind.STOP, null);

    /** Within this many kilometres, the ship is alongside a contact. */
    public static final double ALONGSIDE = 5;

    /** The four ways to steer. */
    public enum Kind {
        COURSE,
        STOP,
        CLOSE,
        RUN
    }

    public static Heading closing(String contactId) {
        return new Heading(Kind.CLOSE, contactId);
    }

    public static Heading running(String contactId) {
        return new Heading(Kind.RUN, contactId);
    }
}
