package dogwatch.sim.scenario;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The way that a scenario's ship takes.
 *
 * @param placed whether contacts stay where they are as the ship travels; if not, they keep pace with it
 * @param forks the first forks, as the author wrote them
 * @param lanes the lanes from which later forks are drawn; with fewer than two there are no later forks
 */
public record CoursePlan(boolean placed, List<ForkPlan> forks, List<Lane> lanes) {
    /** The course of a scenario in format 1 or 2. */
    public static final CoursePlan FIXED = new CoursePlan(false, List.of(), List.of());

    public static final CoursePlan USUAL = new CoursePlan(true, List.of(), List.of(Lane.values()));

    /** The course of a campaign's leg, which keeps to one lane. */
    public static final CoursePlan STRAIGHT = new CoursePlan(true, List.of(), List.of());

    /** The usual kilometres from one fork to the next. */
    public static final double USUAL_SPACING = 90;

    /**
     * One fork. It is laid out when the ship has passed the one before.
     *
     * @param notBefore milliseconds into the watch before which it is not laid out
     * @param after the kilometres ahead at which it is laid out
     */
    public record ForkPlan(long notBefore, double after, List<Branch> branches) {
        public ForkPlan {
            branches = List.copyOf(branches);
        }
    }

    /** One lane of a fork, and what lies in it. If that is null, it is drawn by lot. */
    public record Branch(Lane lane, @Nullable ContactKind holds) {}

    public CoursePlan {
        forks = List.copyOf(forks);
        lanes = List.copyOf(lanes);
    }
}
