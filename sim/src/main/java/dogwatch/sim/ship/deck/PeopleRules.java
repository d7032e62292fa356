package dogwatch.sim.ship.deck;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.News;
import dogwatch.sim.ship.Orders;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the crew walk, suffer and recover. */
public final class PeopleRules {
    private static final double SECONDS_A_ROOM = 2.5;
    private static final double CRAWLING_PACE = 0.4;
    private static final double HEALING = 0.6;
    private static final double UP_AGAIN_AT = 25;

    /** People keep to their posts until they are this badly hurt. */
    private static final double FLEES_BELOW = 60;

    private PeopleRules() {}

    public static void step(Draft ship) {
        List<Person> before = ship.state().deck().people();
        List<Person> after = new ArrayList<>();
        for (Person person : before) {
            after.add(breathe(ship, walk(ship.state().deck(), decide(ship.state(), person))));
        }
        ship.set(ship.state().deck().withPeople(after));
    }

    /** Whether someone would go into the room unasked: it is safe, and nobody wants it empty. */
    public static boolean welcoming(ShipState ship, Compartment id) {
        Room room = ship.deck().room(id);
        return room.breathable()
                && !room.holed()
                && !room.venting()
                && ship.sensors().contacts().stream().noneMatch(contact -> contact.knownToHit(id))
                && !Orders.wanted(ship).contains(new Condition.OfRoom(id, Condition.RoomIs.EMPTY));
    }

    /** Work by hand goes on while its hand is on their feet, at the site or on the way, and the site is breathable. */
    public static boolean canWork(ShipState ship, String name, Compartment site) {
        Person person = ship.deck().person(name);
        return !person.down()
                && person.goal() == site
                && !person.trapped()
                && ship.deck().room(site).breathable();
    }

    public static void hurt(Draft ship, Person person, double amount, Harm harm) {
        ship.log(new ShipEvent.CrewHurt(person.name(), person.room(), harm));
        ship.set(ship.state().deck().with(changeHealth(ship, person, -amount)));
    }

    private static Person decide(ShipState ship, Person person) {
        if (person.down()) {
            return person;
        }
        Deck deck = ship.deck();
        if (person.suffering() != null && person.health() < FLEES_BELOW && person.next() == null) {
            List<Compartment> escape =
                    Routes.toNearest(person.room(), room -> deck.room(room).breathable(), deck::open);
            return escape.isEmpty() ? person : person.withGoal(escape.get(escape.size() - 1));
        }
        if (ship.now() < person.staysUntil()) {
            return person;
        }
        return ship.errandOf(person.name())
                .map(task -> task.plan().site())
                .filter(site -> site != person.goal() && welcoming(ship, site))
                .map(person::withGoal)
                .orElse(person);
    }

    private static Person walk(Deck deck, Person person) {
        if (person.arrived() && person.next() == null) {
            return person;
        }
        Compartment next = nextRoom(deck, person);
        if (next == null) {
            return person.withNext(null).withStride(0);
        }
        double pace = (person.down() ? CRAWLING_PACE : 1) * ShipTime.STEP_SECONDS / SECONDS_A_ROOM;
        double stride = (next == person.next() ? person.stride() : 0) + pace;
        if (stride < 1) {
            return person.withNext(next).withStride(stride);
        }
        Person through = person.withRoom(next);
        return through.withNext(nextRoom(deck, through)).withStride(0);
    }

    static @Nullable Compartment nextRoom(Deck deck, Person person) {
        List<Compartment> route = deck.route(person.room(), person.goal());
        return route.isEmpty() ? null : route.get(0);
    }

    private static Person breathe(Draft ship, Person person) {
        Harm harm = ship.state().deck().room(person.room()).harm().orElse(null);
        if (harm != null && harm != person.suffering()) {
            ship.log(new ShipEvent.CrewHurt(person.name(), person.room(), harm));
        }
        double change = harm == null ? HEALING : -harm.perSecond();
        return changeHealth(ship, person.withSuffering(harm), change * ShipTime.STEP_SECONDS);
    }

    public static Person changeHealth(Draft ship, Person person, double change) {
        double health = Numbers.clamp(person.health() + change, 0, Gauge.FULL);
        boolean down = person.down() ? health < UP_AGAIN_AT : health <= 0;
        if (down != person.down()) {
            ship.note(
                    down ? News.BAD : News.GOOD,
                    down ? "note.down" : "note.up",
                    person.name(),
                    ship.name(person.room()));
        }
        return person.withHealth(health).withDown(down);
    }
}
