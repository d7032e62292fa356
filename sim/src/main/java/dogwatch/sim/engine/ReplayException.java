package dogwatch.sim.engine;

/** A recording that the rules do not reproduce. */
public final class ReplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int tick;

    ReplayException(int tick, String problem) {
        super(problem);
        this.tick = tick;
    }

    /** The first tick that differs. */
    public int tick() {
        return tick;
    }
}
