package dogwatch.sim.ship.model.commands;

/** The repairs that a player can start. */
public enum RepairKind {
    /** A level easier than usual. It uses a part. */
    PATCH(15, -1),
    /** A level harder than usual. It uses a part, and the system is offline meanwhile. */
    OVERHAUL(35, 1),
    /** By hand only, for when no part is left. It lifts the system to {@link #SLOW_HEALTH}. */
    SLOW(0, 0);

    public static final double SLOW_HEALTH = 30;

    private final double gain;
    private final int gameSteps;

    RepairKind(double gain, int gameSteps) {
        this.gain = gain;
        this.gameSteps = gameSteps;
    }

    /** Returns the health that it adds to a system which has that much. */
    public double gainFrom(double health) {
        return this == SLOW ? Math.max(0, SLOW_HEALTH - health) : gain;
    }

    public int gameSteps() {
        return gameSteps;
    }

    public boolean usesAPart() {
        return this != SLOW;
    }
}
