package dogwatch.fx.games.lockpicking;

/** The drawing layers of the lockpicking board, from back to front. */
final class LockpickingLayers {
    static final int CRATE = 0;
    static final int SHACKLE = 1;
    static final int BODY = 2;
    static final int CHAMBERS = 3;
    static final int PARTS = 4;
    static final int CLIP = 5;
    static final int LOOT = 6;

    private LockpickingLayers() {}
}
