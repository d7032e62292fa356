package dogwatch.sim.games.liarsdice;

/** The crew who play. Three of them sit down on any evening. */
public enum Opponent {
    OKAFOR,
    LINDQVIST,
    TANAKA,
    QUARTERMASTER
}
