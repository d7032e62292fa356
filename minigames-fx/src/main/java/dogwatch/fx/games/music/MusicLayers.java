package dogwatch.fx.games.music;

/** The drawing layers of the music board, from back to front. */
final class MusicLayers {
    static final int STAGE = 0;
    static final int BAND = 1;
    static final int CROWD = 2;
    static final int ROAD = 3;
    static final int LIGHTS = 4;
    static final int NOTES = 5;
    static final int WORDS = 6;

    private MusicLayers() {}
}
