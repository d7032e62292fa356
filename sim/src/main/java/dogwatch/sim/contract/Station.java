package dogwatch.sim.contract;

/** Where a crew member sits. */
public enum Station {
    ENGINEERING,
    SENSORS,
    LIFE_SUPPORT
}
