package dogwatch.sim.contract;

import java.util.List;

/** A system's condition in words. Every status but {@link #OFFLINE} is a band of health. */
public enum SystemStatus {
    OPTIMAL(100, 100),
    OPERATIONAL(80, 99),
    DEGRADED(60, 79),
    COMPROMISED(40, 59),
    CRITICAL(1, 39),
    DESTROYED(0, 0),
    OFFLINE(0, 100);

    private final int lowest;
    private final int highest;

    SystemStatus(int lowest, int highest) {
        this.lowest = lowest;
        this.highest = highest;
    }

    public static SystemStatus of(double health) {
        for (SystemStatus status : List.of(OPTIMAL, OPERATIONAL, DEGRADED, COMPROMISED)) {
            if (health >= status.lowest) {
                return status;
            }
        }
        return health > 0 ? CRITICAL : DESTROYED;
    }

    /** The health nearest to the given one that has this status. */
    public double nearest(double health) {
        return of(health) == this ? health : Math.max(lowest, Math.min(highest, health));
    }
}
