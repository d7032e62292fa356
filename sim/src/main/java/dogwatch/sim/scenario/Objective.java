package dogwatch.sim.scenario;

import java.util.List;

/**
 * A goal of the watch.
 *
 * @param optional whether the watch can be won without it
 */
public record Objective(String id, String title, List<Condition> conditions, Judged judged, boolean optional) {
    /** When the conditions must hold. */
    public enum Judged {
        /** As the watch ends. */
        END,
        /** At any one moment. */
        ONCE,
        /** From start to end. */
        ALWAYS
    }

    public Objective {
        conditions = List.copyOf(conditions);
    }
}
