package dogwatch.sim.deck;

/** A place to fish, shallowest first. */
public enum Water {
    REED_LAKE,
    KELP_TRENCH,
    ICE_ABYSS
}
