package dogwatch.sim.scenario;

/** Where a task stands. */
public enum TaskStatus {
    PENDING,
    ACTIVE,
    SUCCEEDED,
    FAILED,
    EXPIRED
}
