package dogwatch.sim.games.bargain.map;

/** The shape of a floor's walls. */
public enum WallLayout {
    ROOMS,
    CAVES,
    HALLS,
    MAZE,
    ARENA
}
