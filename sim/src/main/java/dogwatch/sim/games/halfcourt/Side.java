package dogwatch.sim.games.halfcourt;

/** The two sides. Home is the first seat's. */
public enum Side {
    HOME,
    AWAY;

    public Side other() {
        return this == HOME ? AWAY : HOME;
    }
}
