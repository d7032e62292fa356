package dogwatch.sim.scenario;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The doors, each between two compartments. */
public enum Door {
    ENGINE_ROOM(Compartment.ENGINE_ROOM, Compartment.REACTOR),
    REACTOR(Compartment.REACTOR, Compartment.CORRIDOR),
    QUARTERS(Compartment.QUARTERS, Compartment.CORRIDOR),
    SWITCH_ROOM(Compartment.SWITCH_ROOM, Compartment.CORRIDOR),
    SENSOR_BAY(Compartment.SENSOR_BAY, Compartment.CORRIDOR),
    PUMP_ROOM(Compartment.PUMP_ROOM, Compartment.CORRIDOR),
    CARGO_HOLD(Compartment.CARGO_HOLD, Compartment.CORRIDOR),
    AIR_PLANT(Compartment.AIR_PLANT, Compartment.CORRIDOR),
    BRIDGE(Compartment.BRIDGE, Compartment.CORRIDOR),
    PORT_HATCH(Compartment.QUARTERS, Compartment.SWITCH_ROOM),
    STARBOARD_HATCH(Compartment.PUMP_ROOM, Compartment.CARGO_HOLD);

    public static final List<Door> ALL = List.of(values());

    private static final Map<Compartment, List<Door>> BY_ROOM = new EnumMap<>(Compartment.class);

    static {
        for (Compartment room : Compartment.values()) {
            BY_ROOM.put(room, ALL.stream().filter(door -> door.touches(room)).toList());
        }
    }

    private final Compartment one;
    private final Compartment other;

    Door(Compartment one, Compartment other) {
        this.one = one;
        this.other = other;
    }

    static List<Door> of(Compartment room) {
        return requireNonNull(BY_ROOM.get(room));
    }

    public Compartment one() {
        return one;
    }

    public Compartment other() {
        return other;
    }

    public boolean touches(Compartment room) {
        return room == one || room == other;
    }

    public Compartment beyond(Compartment from) {
        return from == one ? other : one;
    }
}
