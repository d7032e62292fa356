package dogwatch.sim.games.farming;

/** The tools that a farmer can hold, in the order of the shed's racks. */
public enum Tool {
    HOE,
    BASKET,
    CAN,
    BUCKET
}
