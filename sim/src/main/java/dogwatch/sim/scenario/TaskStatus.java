package dogwatch.sim.scenario;

/** The status of a task. */
public enum TaskStatus {
    PENDING,
    ACTIVE,
    SUCCEEDED,
    FAILED,
    EXPIRED
}
