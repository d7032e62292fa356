package dogwatch.sim.games.duct;

/** What a square of duct holds. */
public enum Fitting {
    NONE,
    /** A cable that is always live. */
    CABLE,
    /** A cable that is off while the shutter with its letter is open. */
    SWITCHED_CABLE,
    SHUTTER,
    VENT,
    SENSOR,
    FAULT;

    /** Returns whether the crawler needs the guide's help to get past it. */
    boolean isGate() {
        return hasLetter() || this == VENT;
    }

    boolean hasLetter() {
        return this == SWITCHED_CABLE || this == SHUTTER;
    }

    boolean showsCrawler() {
        return this == SENSOR || this == FAULT;
    }
}
