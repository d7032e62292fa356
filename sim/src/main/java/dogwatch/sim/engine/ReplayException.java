package dogwatch.sim.engine;

import dogwatch.sim.contract.Message;

/** A recording that the rules do not reproduce. */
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

    /** The first tick that differs. */
    public int tick() {
        return tick;
    }
}
