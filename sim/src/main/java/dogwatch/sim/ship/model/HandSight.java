package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;

/** Takes out of a ship what a hand cannot see: the other rooms' air, the doors further off, and where the others are. */
public final class HandSight {
    private HandSight() {}

    /** What is out of sight reads as it would on a new ship. Alarms are heard everywhere, so the incidents stay. */
    public static ShipState of(HandId hand, ShipState ship) {
        Interior real = ship.interior();
        Compartment here = real.person(hand.crewName()).room();
        Interior seen = real.withRooms(real.rooms().stream()
                        .map(room -> room.id() == here ? room : Room.fresh(room.id()))
                        .toList())
                .withShut(Lists.without(real.shut(), door -> !door.touches(here)))
                .withPeople(real.people().stream()
                        .map(person -> person.room() == here ? person : outOfSight(person, here))
                        .toList());
        return ship.seenFrom(null).withInterior(seen).withHands(ship.hands().withAirReported((double)
                Math.round(ship.gauge(Gauge.AIR))));
    }

    /** Whoever is down or being hurt calls out where they are. Anyone else is put in a room that says nothing. */
    private static Person outOfSight(Person person, Compartment here) {
        Compartment elsewhere = here == Compartment.BRIDGE ? Compartment.QUARTERS : Compartment.BRIDGE;
        Compartment room = person.down() || person.suffering() != null ? person.room() : elsewhere;
        return person.withRoom(room).withGoal(room).withNext(null).withStride(0).withStaysUntil(0);
    }
}
