package dogwatch.sim.contract;

/** How an attempt ended. */
public enum Outcome {
    SUCCESS,
    PARTIAL,
    FAILURE,
    ABORT;

    public boolean succeedsTask() {
        return this == SUCCESS || this == PARTIAL;
    }
}
