package dogwatch.fx.games.wire;

/** The order in which the junction's parts are drawn, lowest first. */
final class WireLayers {
    static final int CASE = 0;
    static final int FITTINGS = 1;
    static final int CABLES = 2;
    static final int TERMINALS = 3;
    static final int PLUGS = 4;
    static final int SHADE = 5;
    static final int CURSOR = 6;

    private WireLayers() {}
}
