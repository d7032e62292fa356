package dogwatch.stations.instruments;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Where each system is housed on the deck plan, in the units of its drawing. */
enum Room {
    REACTOR(SystemId.REACTOR, 110, 150, 120, 180),
    SWITCH_ROOM(SystemId.POWER_GRID, 244, 60, 160, 140),
    PUMPS(SystemId.COOLANT, 244, 280, 160, 140),
    EMITTERS(SystemId.SHIELDS, 418, 60, 160, 140),
    CARGO_HOLD(SystemId.HULL, 418, 280, 160, 140),
    ENGINE_CONTROL(SystemId.ENGINES, 592, 70, 160, 130),
    AIR_PLANT(SystemId.LIFE_SUPPORT, 592, 280, 160, 130),
    SENSOR_BAY(SystemId.SENSORS, 766, 112, 130, 88),
    BRIDGE(SystemId.COMMS, 910, 180, 120, 120);

    /** How far below a room's middle a person stands, clear of its name. */
    private static final double STANDING_DROP = 36;

    private final SystemId system;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    Room(SystemId system, int left, int top, int width, int height) {
        this.system = system;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    static Room of(SystemId system) {
        return Stream.of(values())
                .filter(room -> room.system == system)
                .findFirst()
                .orElseThrow();
    }

    /** Where a station's own hand waits. */
    static Room postOf(Station station) {
        return switch (station) {
            case ENGINEERING -> SWITCH_ROOM;
            case SENSORS -> BRIDGE;
            case LIFE_SUPPORT -> AIR_PLANT;
        };
    }

    SystemId system() {
        return system;
    }

    Rectangle2D area() {
        return new Rectangle2D(left, top, width, height);
    }

    Point2D standingPlace() {
        return new Point2D(left + width / 2.0, top + height / 2.0 + STANDING_DROP);
    }
}
