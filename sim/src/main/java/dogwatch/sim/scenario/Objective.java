package dogwatch.sim.scenario;

import java.util.List;

/**
 * A goal of the watch.
 *
 * @param optional whether the watch can be won without it
 * @param hidden whether it is unknown to the crew, and counts for nothing, until the story reveals it
 */
public record Objective(
        String id, String title, List<Condition> conditions, Judged judged, boolean optional, boolean hidden) {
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
