package dogwatch.sim.contract;

/** One system and its health, from 0 to 100. */
public record SystemState(SystemId id, String name, double value, SystemStatus status) {
    public static final double FULL = 100;

    public static SystemState of(SystemId id, double value, boolean offline) {
        double health = Math.max(0, Math.min(FULL, value));
        return new SystemState(id, id.title(), health, offline ? SystemStatus.OFFLINE : SystemStatus.of(health));
    }

    public boolean offline() {
        return status == SystemStatus.OFFLINE;
    }
}
