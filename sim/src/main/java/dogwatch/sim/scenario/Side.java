package dogwatch.sim.scenario;

/** A side of the ship, which Command can turn towards a coming hit. */
public enum Side {
    PORT,
    STARBOARD;

    /** Returns the room that takes a hit which was aimed at the given room, once this side faces it. */
    public Compartment takes(Compartment aimedAt) {
        return switch (aimedAt) {
            case ENGINE_ROOM, REACTOR, QUARTERS, PUMP_ROOM ->
                this == PORT ? Compartment.QUARTERS : Compartment.PUMP_ROOM;
            case CORRIDOR, SWITCH_ROOM, CARGO_HOLD -> this == PORT ? Compartment.SWITCH_ROOM : Compartment.CARGO_HOLD;
            case BRIDGE, SENSOR_BAY, AIR_PLANT -> this == PORT ? Compartment.SENSOR_BAY : Compartment.AIR_PLANT;
        };
    }
}
