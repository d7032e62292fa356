package dogwatch.sim.games.tennis;

/** The kinds of shot. All but the first need a full meter. */
public enum Shot {
    PLAIN,
    CURVE,
    ZIG_ZAG
}
