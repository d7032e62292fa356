package dogwatch.sim.games.farming;

/** The kinds of pest. */
public enum Pest {
    /** Crawls to the nearest plant and stays there. Its shell takes more than one blow. */
    BEETLE,
    /** Flies to the ripest plant, and moves on when a farmer lingers near. */
    MOTH,
    /** Tunnels, out of the hoe's reach, to the plant that is furthest from the farmers, and surfaces for a few bites. */
    MOLE
}
