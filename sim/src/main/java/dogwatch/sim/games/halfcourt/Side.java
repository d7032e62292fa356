package dogwatch.sim.games.halfcourt;

/** Home is the first seat's. */
public enum Side {
    HOME,
    AWAY;

    public Side other() {
        return this == HOME ? AWAY : HOME;
    }
}
