package dogwatch.sim.games.gas;

/** What can go wrong in a tank. */
public enum TankAccident {
    FIRE,
    BURST
}
