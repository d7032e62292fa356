package dogwatch.sim.ship.rules.interior;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.interior.Gas;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Moves the air. Gas only passes between rooms and from the reserve; it leaves by holes and vents, and enters only
 * where the plant refills the reserve. Rates are shares of a room's gas a second.
 */
public final class AirRules {
    private static final double DT = ShipTime.STEP_SECONDS;

    /** The flow through each door in cubic metres a second: this for a pressure difference, and the next for mixing. */
    private static final double DOOR_FLOW = 14;

    private static final double DOOR_MIXING = 1.2;
    private static final double WIDEST_LEAK = 0.16;
    private static final double VENTING = 0.3;

    /** Kilopascals a second that the reserve can put into a room. */
    private static final double MOST_SUPPLY = 5;

    private static final double BREATH = 0.8;
    private static final double SCRUBBING = 0.008;
    private static final double BOOSTED_SCRUBBING = 0.2;
    private static final double COOLING = 0.06;

    /** Percent of the reserve, and charges of foam, that a plant at full output makes in a second. */
    private static final double REFILL = 0.1;

    private static final double FOAM_MADE = 0.02;

    private AirRules() {}

    public static void step(ShipTransaction ship) {
        Interior interior = ship.state().interior();
        double output = ship.state().output(SystemId.LIFE_SUPPORT);
        Map<Compartment, Room> rooms = new EnumMap<>(Compartment.class);
        interior.rooms().forEach(room -> rooms.put(room.id(), room));
        for (Door door : Door.ALL) {
            if (interior.open(door)) {
                exchange(rooms, door);
            }
        }
        for (Person person : interior.people()) {
            Room room = requireNonNull(rooms.get(person.room()));
            rooms.put(room.id(), room.withGas(room.gas().burnt(BREATH * DT)));
        }
        double tanks = interior.reserve() * Interior.GAS_PER_PERCENT;
        for (Compartment id : Compartment.values()) {
            Room room = condition(requireNonNull(rooms.get(id)), output);
            double supplied = Math.min(tanks, wanted(room, output));
            tanks -= supplied;
            rooms.put(room.id(), room.withGas(room.gas().plus(Gas.fresh(supplied))));
        }
        ship.set(interior.withRooms(List.copyOf(rooms.values()))
                .withReserve(Math.min(Gauge.FULL, tanks / Interior.GAS_PER_PERCENT + REFILL * output * DT))
                .withFoam(Math.min(Interior.MOST_FOAM, interior.foam() + FOAM_MADE * output * DT)));
    }

    private static void exchange(Map<Compartment, Room> rooms, Door door) {
        Room one = requireNonNull(rooms.get(door.one()));
        Room other = requireNonNull(rooms.get(door.other()));
        Gas net = outflow(one, other).minus(outflow(other, one));
        rooms.put(one.id(), one.withGas(one.gas().minus(net)));
        rooms.put(other.id(), other.withGas(other.gas().plus(net)));
    }

    private static Gas outflow(Room from, Room to) {
        double push = from.pressure() > to.pressure() ? DOOR_FLOW * (1 - to.pressure() / from.pressure()) : 0;
        return from.gas().times((push + DOOR_MIXING) * DT / from.id().volume());
    }

    private static Room condition(Room room, double output) {
        double lost = room.hole() * WIDEST_LEAK + (room.venting() ? VENTING : 0);
        double scrubbed = output * (room.scrubbing() ? BOOSTED_SCRUBBING : SCRUBBING);
        double cooled = (COOLING + lost + scrubbed) * DT;
        return room.withGas(room.gas().times(1 - lost * DT).scrubbed(scrubbed * DT))
                .withTemperature(Numbers.lerp(room.temperature(), Room.NORMAL_TEMPERATURE, cooled));
    }

    /** Returns the gas to supply to a room in this step. One that is open to space gets none, but its neighbours do. */
    private static double wanted(Room room, double output) {
        if (room.holed() || room.venting()) {
            return 0;
        }
        double lacking = Math.max(0, Gas.NORMAL_PRESSURE - room.pressure());
        return Math.min(lacking, MOST_SUPPLY * output * DT) * room.id().volume();
    }
}
