package dogwatch.sim.games.gas;

/** The vessels that gas can be sent to, in the order in which their pipes leave the bottles from left to right. */
public enum Tank {
    /** The goal. Nothing that enters it can be taken out again. */
    CABIN,
    /** The holding tank that empties into the cabin through the scrubber, which removes fuel. */
    A,
    /** The holding tank that empties into the cabin through the sieve, which removes nitrogen. */
    B
}
