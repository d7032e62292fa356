package dogwatch.sim.ship;

import dogwatch.sim.contract.MiniGameContext;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A task that has been raised. Times are milliseconds into the watch.
 *
 * @param id unique within the watch
 * @param work present exactly while the task is active
 */
public record Task(
        String id,
        TaskPlan plan,
        Status status,
        long createdAt,
        @Nullable Long expiresAt,
        @Nullable String claimedBy,
        @Nullable Long startedAt,
        @Nullable Long completedAt,
        @Nullable Work work) {
    /** Where the task stands. */
    public enum Status {
        PENDING,
        ACTIVE,
        SUCCEEDED,
        FAILED,
        EXPIRED
    }

    /** How an active task is being done. */
    public sealed interface Work {}

    /** By its game, with the modifiers as they stood when the attempt began. */
    public record Attempt(String id, long seed, MiniGameContext context) implements Work {}

    /** By a crew member, who needs until the given time. */
    public record ByHand(long doneAt) implements Work {}

    static Task raised(String id, TaskPlan plan, long now) {
        Long expiresAt = plan.timeLimit() == 0 ? null : now + ShipTime.millis(plan.timeLimit());
        return new Task(id, plan, Status.PENDING, now, expiresAt, null, null, null, null);
    }

    public boolean open() {
        return status == Status.PENDING || status == Status.ACTIVE;
    }

    public Optional<Attempt> attempt() {
        return work instanceof Attempt attempt ? Optional.of(attempt) : Optional.empty();
    }

    Task taken(String by, long now, Work how) {
        return new Task(id, plan, Status.ACTIVE, createdAt, expiresAt, by, now, null, how);
    }

    Task released() {
        return new Task(id, plan, Status.PENDING, createdAt, expiresAt, null, null, null, null);
    }

    Task ended(Status how, long now) {
        return new Task(id, plan, how, createdAt, expiresAt, claimedBy, startedAt, now, null);
    }
}
