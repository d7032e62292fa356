package dogwatch.sim.ship.rules.interior;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.interior.Harm;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Pathfinder;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the crew walk, suffer and recover. */
public final class PeopleRules {
    private static final double SECONDS_A_ROOM = 2.5;
    private static final double CRAWLING_PACE = 0.4;

    /** A player's hand runs, unless they are carrying someone. */
    private static final double RUNNING_PACE = 1.6;

    private static final double HEALING = 0.6;
    private static final double UP_AGAIN_AT = 25;

    /** People keep to their posts until they are this badly hurt. */
    private static final double FLEES_BELOW = 60;

    private PeopleRules() {}

    public static void step(ShipTransaction ship) {
        List<Person> before = ship.state().interior().people();
        List<Person> after = new ArrayList<>();
        for (Person person : before) {
            after.add(breathe(ship, walk(ship.state(), decide(ship.state(), person))));
        }
        ship.set(ship.state().interior().withPeople(after));
    }

    /** Whether someone would go into the room unasked: it is safe, and nobody wants it empty. */
    public static boolean safeToEnter(ShipState ship, Compartment id) {
        Room room = ship.interior().room(id);
        return room.breathable()
                && !room.holed()
                && !room.venting()
                && ship.sensors().contacts().stream().noneMatch(contact -> contact.knownToHit(id))
                && !ship.orderGoals().contains(new Condition.OfRoom(id, Condition.RoomIs.EMPTY));
    }

    /** Whether work by hand can go on: the crew member is up, at the site or on the way, and the site is breathable. */
    public static boolean canWork(ShipState ship, String name, Compartment site) {
        Person person = ship.interior().person(name);
        return !person.down()
                && person.goal() == site
                && !person.trapped()
                && ship.interior().room(site).breathable();
    }

    public static void hurt(ShipTransaction ship, Person person, double amount, Harm harm) {
        ship.log(new ShipEvent.CrewHurt(person.name(), person.room(), harm));
        ship.set(ship.state().interior().with(changeHealth(ship, person, -amount)));
    }

    private static Person decide(ShipState ship, Person person) {
        if (person.down() || ship.hands().heldAs(person.name()).isPresent()) {
            return person;
        }
        Interior interior = ship.interior();
        // Someone who came only to work by hand has no reason to stay, since nobody can work in bad air.
        boolean cameToWork = ship.manualTaskOf(person.name())
                .filter(task -> task.plan().site() == person.room() && ship.now() >= person.staysUntil())
                .isPresent();
        if (person.suffering() != null && (cameToWork || person.health() < FLEES_BELOW) && person.next() == null) {
            List<Compartment> escape = Pathfinder.toNearest(
                    person.room(), room -> interior.room(room).breathable(), interior::open);
            return escape.isEmpty() ? person : person.withGoal(escape.get(escape.size() - 1));
        }
        if (ship.now() < person.staysUntil()) {
            return person;
        }
        return ship.manualTaskOf(person.name())
                .map(task -> task.plan().site())
                .filter(site -> site != person.goal() && safeToEnter(ship, site))
                .map(person::withGoal)
                .orElse(person);
    }

    private static Person walk(ShipState ship, Person person) {
        Interior interior = ship.interior();
        if (person.arrived() && person.next() == null) {
            return person;
        }
        Optional<HandSeat> seat = ship.hands().heldAs(person.name());
        Compartment next = seat.isPresent() ? nextRoomForAHand(interior, person) : nextRoom(interior, person);
        if (next == null) {
            return person.withNext(null).withStride(0);
        }
        double upright = seat.filter(held -> held.carrying() == null).isPresent() ? RUNNING_PACE : 1;
        double pace = (person.down() ? CRAWLING_PACE : upright)
                * ShipTime.STEP_SECONDS
                / SECONDS_A_ROOM
                * RefitEffects.handPace(ship, person.name());
        double stride = (next == person.next() ? person.stride() : 0) + pace;
        if (stride < 1) {
            return person.withNext(next).withStride(stride);
        }
        Person through = person.withRoom(next);
        return through.withNext(seat.isPresent() ? nextRoomForAHand(interior, through) : nextRoom(interior, through))
                .withStride(0);
    }

    /** A hand who is held knows no door but the next, so they take the shortest way for as far as it is open. */
    public static @Nullable Compartment nextRoomForAHand(Interior interior, Person person) {
        return person.doorAhead()
                .filter(interior::open)
                .map(door -> door.beyond(person.room()))
                .orElse(null);
    }

    static @Nullable Compartment nextRoom(Interior interior, Person person) {
        List<Compartment> route = interior.route(person.room(), person.goal());
        return route.isEmpty() ? null : route.get(0);
    }

    private static Person breathe(ShipTransaction ship, Person person) {
        Harm harm = ship.state().interior().room(person.room()).harm().orElse(null);
        if (harm != null && harm != person.suffering()) {
            ship.log(new ShipEvent.CrewHurt(person.name(), person.room(), harm));
        }
        double change = harm == null ? HEALING * RefitEffects.healing(ship.state(), person.room()) : -harm.perSecond();
        return changeHealth(ship, person.withSuffering(harm), change * ShipTime.STEP_SECONDS);
    }

    public static Person changeHealth(ShipTransaction ship, Person person, double change) {
        double health = Numbers.clamp(person.health() + change, 0, Gauge.FULL);
        boolean down = person.down() ? health < UP_AGAIN_AT : health <= 0;
        if (down != person.down()) {
            ship.note(
                    down ? NoteKind.BAD : NoteKind.GOOD,
                    down ? "note.down" : "note.up",
                    person.name(),
                    ship.name(person.room()));
        }
        return person.withHealth(health).withDown(down);
    }
}
