package dogwatch.sim.ship.model.interior;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Gauge;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * The compartments, their air and the people in them.
 *
 * @param shut the doors that are shut, in the order of {@link Door}
 * @param reserve percent of the air tanks
 * @param foam charges of fire suppressant; a part of one is still being made
 * @param abandoned the rooms that have been left open to space
 */
@RecordBuilder
public record Interior(
        List<Room> rooms,
        List<Door> shut,
        List<Person> people,
        @SkippedByUndo double reserve,
        double foam,
        List<Compartment> abandoned)
        implements InteriorBuilder.With {
    public static final int BOOSTERS = 2;
    public static final int MOST_FOAM = 2;

    /** The gas in one percent of the reserve. */
    public static final double GAS_PER_PERCENT = 400;

    public Interior {
        rooms = List.copyOf(rooms);
        shut = List.copyOf(shut);
        people = List.copyOf(people);
        abandoned = List.copyOf(abandoned);
    }

    public static Interior fresh(double reserve) {
        return new Interior(
                Stream.of(Compartment.values()).map(Room::fresh).toList(),
                List.of(),
                CrewMember.ALL.stream().map(Person::atPost).toList(),
                reserve,
                MOST_FOAM,
                List.of());
    }

    public Room room(Compartment id) {
        return Lists.find(rooms, room -> room.id() == id);
    }

    /** Whether the system works at half, because its room is abandoned. */
    public boolean halves(SystemId system) {
        return !abandoned.isEmpty() && abandoned.contains(Compartment.housing(system));
    }

    public boolean open(Door door) {
        return !shut.contains(door);
    }

    public boolean sealed(Compartment room) {
        return shut.containsAll(room.doors());
    }

    public List<Person> peopleIn(Compartment room) {
        return people.stream().filter(person -> person.room() == room).toList();
    }

    public Person person(String name) {
        return people.stream()
                .filter(person -> person.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new RefusedException(RefusedException.Reason.VALUE, Message.of("refused.nobody_called", name)));
    }

    public long boostersInUse() {
        return rooms.stream().filter(Room::scrubbing).count();
    }

    /**
     * Returns the air quality from 0 to 100: the share of the ship's volume that is breathable, weighted by pressure.
     */
    public double airQuality() {
        double good = 0;
        double all = 0;
        for (Room room : rooms) {
            double fit = room.breathable() ? Math.min(1, room.pressure() / Gas.NORMAL_PRESSURE) : 0;
            good += fit * room.id().volume();
            all += room.id().volume();
        }
        return Gauge.FULL * good / all;
    }

    /**
     * Returns the rooms to walk through, without the first. It is empty if there is no way, or the two are the same.
     */
    public List<Compartment> route(Compartment from, Compartment to) {
        return Pathfinder.toNearest(from, room -> room == to, this::open);
    }

    public Interior with(Room next) {
        return withRooms(Lists.replacing(rooms, room -> room.id() == next.id(), next));
    }

    public Interior with(Person next) {
        return withPeople(people.stream()
                .map(person -> person.name().equals(next.name()) ? next : person)
                .toList());
    }

    public Interior with(Door changed, boolean open) {
        return withShut(Door.ALL.stream()
                .filter(door -> door == changed ? !open : !open(door))
                .toList());
    }
}
