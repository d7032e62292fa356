package dogwatch.sim.engine;

/** Why a match ended. */
public enum StopReason {
    /** The rules reached a result by themselves. */
    FINISHED,
    TIMEOUT,
    ABORT,
    /** The match ran past its step cap, which is a fault in the game or its bot. */
    CAP
}
