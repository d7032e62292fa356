package dogwatch.sim.scenario;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rooms of the ship, from stern to bow. */
public enum Compartment {
    ENGINE_ROOM(50, SystemId.ENGINES),
    REACTOR(70, SystemId.REACTOR),
    QUARTERS(50, null),
    SWITCH_ROOM(40, SystemId.POWER_GRID),
    SENSOR_BAY(35, SystemId.SENSORS),
    CORRIDOR(60, null),
    PUMP_ROOM(40, SystemId.COOLANT),
    CARGO_HOLD(70, SystemId.SHIELDS),
    AIR_PLANT(40, SystemId.LIFE_SUPPORT),
    BRIDGE(40, SystemId.COMMS);

    /** The rooms with a wall on the hull, where threats can strike. */
    public static final List<Compartment> OUTER =
            Stream.of(values()).filter(room -> room != CORRIDOR).toList();

    private final double volume;
    private final @Nullable SystemId houses;

    Compartment(double volume, @Nullable SystemId houses) {
        this.volume = volume;
        this.houses = houses;
    }

    /** Returns the room that houses a system. The hull is repaired from the corridor, which reaches most of it. */
    public static Compartment housing(SystemId system) {
        return Stream.of(values())
                .filter(room -> room.houses == system)
                .findFirst()
                .orElse(CORRIDOR);
    }

    /** Returns the room in which a station's crew member starts the watch. Those with no room of their own use the bridge. */
    public static Compartment postOf(Station station) {
        return switch (station) {
            case ENGINEERING -> REACTOR;
            case SENSORS -> SENSOR_BAY;
            case LIFE_SUPPORT -> QUARTERS;
            default -> BRIDGE;
        };
    }

    /** Returns the volume in cubic metres. */
    public double volume() {
        return volume;
    }

    public Optional<SystemId> houses() {
        return Optional.ofNullable(houses);
    }

    public List<Door> doors() {
        return Door.of(this);
    }

    /** The next room on the way to the middle of the ship. */
    public Compartment inward() {
        return doors().get(this == REACTOR ? 1 : 0).beyond(this);
    }
}
