package dogwatch.sim.games.shove;

/** The crew members who play against someone who is alone. */
public enum Opponent {
    TANAKA,
    OKAFOR,
    LINDQVIST,
    QUARTERMASTER
}
