package dogwatch.sim.campaign.model;

/** The parts of the chart, in the order in which they are crossed. Each has its own scenery and dangers. */
public enum SectorKind {
    SHOALS,
    CINDERS,
    VEIL,
    /** The last run, which is the finale. */
    APPROACH
}
