package dogwatch.sim.games.bargain.model;

/** Whether the run is still going, or how it ended. */
public enum RunState {
    PLAYING,
    VICTORY,
    DEATH
}
