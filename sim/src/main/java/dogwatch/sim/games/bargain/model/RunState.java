package dogwatch.sim.games.bargain.model;

/** Whether the run goes on. */
public enum RunState {
    PLAYING,
    VICTORY,
    DEATH
}
