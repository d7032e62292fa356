package dogwatch.sim.engine;

import dogwatch.sim.contract.Message;

/** Thrown when the rules do not reproduce a recording. */
public final class ReplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int tick;
    private final transient Message problem;

    ReplayException(int tick, Message problem) {
        super(problem.toString());
        this.problem = problem;
        this.tick = tick;
    }

    public Message problem() {
        return problem;
    }

    /** Returns the first tick at which the replay differs from the recording. */
    public int tick() {
        return tick;
    }
}
