package dogwatch.sim.offwatch;

/** A place to fish, shallowest first. */
public enum FishingWater {
    REED_LAKE,
    KELP_TRENCH,
    ICE_ABYSS
}
