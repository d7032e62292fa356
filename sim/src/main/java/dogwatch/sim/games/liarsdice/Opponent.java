package dogwatch.sim.games.liarsdice;

/** The crew members who play liar's dice. Up to three of them take part in a match. */
public enum Opponent {
    OKAFOR,
    LINDQVIST,
    TANAKA,
    QUARTERMASTER
}
