package dogwatch.fx.games.seal;

/** The order in which the compartment's parts are drawn, lowest first. */
final class SealLayers {
    static final int WALL = 0;
    static final int TEAR = 1;
    static final int HOLES = 2;
    static final int PATCHES = 3;
    static final int AIR = 4;
    static final int DARK = 5;
    static final int MIST = 6;
    static final int WELDER = 7;
    static final int RING = 8;

    /** The markers are above the welder, so that it never hides a leak's key. */
    static final int MARKERS = 9;

    private SealLayers() {}
}
