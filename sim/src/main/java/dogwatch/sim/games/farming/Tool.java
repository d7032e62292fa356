package dogwatch.sim.games.farming;

/** What a farmer can hold, in the order in which the shed has them. */
public enum Tool {
    HOE,
    BASKET,
    CAN,
    BUCKET
}
