package dogwatch.sim.games.liarsdice;

/** The crew who play. Three of them sit down on any evening. */
public enum Regular {
    OKAFOR,
    LINDQVIST,
    TANAKA,
    QUARTERMASTER
}
