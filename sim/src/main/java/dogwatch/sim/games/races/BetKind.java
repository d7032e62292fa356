package dogwatch.sim.games.races;

/** The kinds of bet. */
public enum BetKind {
    /** Pays its odds for first place, half the stake for second and a quarter for third. */
    WIN,
    /** Pays its odds for any of the first three places. */
    PLACE
}
