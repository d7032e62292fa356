package dogwatch.sim.games.bargain.model;

/** What lies on a cell. It is used by stepping on it; a flask stays put while health is full. */
public enum Loot {
    NONE,
    GOLD,
    FLASK
}
