package dogwatch.sim.games.bargain.map;

/** What a cell is made of. */
public enum Terrain {
    /** A cell that has never been seen. It appears only in a view. */
    UNKNOWN(' '),
    WALL('#'),
    FLOOR('.'),
    /** Hides what is behind it until it is trampled or burnt. */
    REEDS('"'),
    /** Weakens the blows of whoever wades in it, and never burns. */
    WATER('~'),
    /** Only fliers cross it. It kills any other creature that is shoved or charges in. */
    PIT(':'),
    /** Hurts whoever walks onto it. */
    SPIKES('^'),
    STAIRS('>');

    private final char glyph;

    Terrain(char glyph) {
        this.glyph = glyph;
    }

    /** Returns the terrain's character in a text map and in the digest. */
    public char glyph() {
        return glyph;
    }

    public boolean solid() {
        return this == WALL || this == UNKNOWN;
    }

    public boolean walkable() {
        return !solid() && this != PIT;
    }

    public boolean opaque() {
        return solid() || this == REEDS;
    }
}
