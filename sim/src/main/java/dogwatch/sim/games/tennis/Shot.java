package dogwatch.sim.games.tennis;

/** How the ball flies. All but the first take a full meter. */
public enum Shot {
    PLAIN,
    CURVE,
    ZIG_ZAG
}
