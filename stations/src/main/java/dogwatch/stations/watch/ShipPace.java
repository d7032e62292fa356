package dogwatch.stations.watch;

/** How fast a lone player has the ship running. */
public enum ShipPace {
    NORMAL(1),
    /** The ship stands still, and the panel still takes commands. */
    PAUSED(0),
    /** The ship runs fast until something needs the player. */
    FAST(4);

    private final int factor;

    ShipPace(int factor) {
        this.factor = factor;
    }

    /** Returns the seconds of ship time that pass in each second. */
    public int factor() {
        return factor;
    }

    /** Returns the pace after pressing another pace's key, which switches that pace on or off. */
    public ShipPace toggled(ShipPace pressed) {
        return this == pressed ? NORMAL : pressed;
    }
}
