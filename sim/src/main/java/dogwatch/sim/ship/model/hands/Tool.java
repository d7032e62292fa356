package dogwatch.sim.ship.model.hands;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Compartment;
import java.util.Optional;

/** What a hand can take from a locker. A locker never runs out. */
public enum Tool {
    EXTINGUISHER,
    PATCH_KIT,
    MEDICAL_KIT;

    /** The charge of a new tool. An extinguisher runs down, and a kit is used up by one job. */
    public static final int FULL = 100;

    /** Returns what the room's locker holds, if it has one. */
    public static Optional<Tool> keptIn(Compartment room) {
        return switch (room) {
            case REACTOR, SENSOR_BAY -> Optional.of(EXTINGUISHER);
            case SWITCH_ROOM, CARGO_HOLD -> Optional.of(PATCH_KIT);
            case QUARTERS, AIR_PLANT -> Optional.of(MEDICAL_KIT);
            case ENGINE_ROOM, CORRIDOR, PUMP_ROOM, BRIDGE -> Optional.empty();
        };
    }

    public Message title() {
        return Message.name("tool", this);
    }
}
