package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.deck.Room;
import java.util.List;
import java.util.Optional;

/** Something that is or is not so. Orders, objectives and conditional events are all made of these. */
public sealed interface Condition {
    /** The upper bound of a range that has none. */
    double NO_LIMIT = 1_000_000;

    boolean holds(ShipState ship);

    /** The station whose panel can bring it about, if any. */
    Optional<Station> station();

    /**
     * What can be measured on a system. Power is what reaches it, which in a brownout is less than its setting. Output is
     * that power times its health.
     */
    enum Measure {
        HEALTH,
        POWER,
        HEAT,
        OUTPUT
    }

    /** What can be asked of a compartment. */
    enum RoomIs {
        EMPTY,
        MANNED,
        SHUT,
        OPEN,
        NOT_BURNING,
        BREATHABLE,
        CLEAN,
        SCRUBBED,
        VENTED
    }

    /** What can be asked of a contact. */
    enum ContactIs {
        SEEN,
        IDENTIFIED,
        LOCKED
    }

    /** A system's figure lies in a range, as it is shown: in whole numbers. */
    @StoredAs("of_system")
    record OfSystem(SystemId system, Measure measure, double atLeast, double atMost) implements Condition {
        public static OfSystem powerAtLeast(SystemId system, int percent) {
            return new OfSystem(system, Measure.POWER, percent, NO_LIMIT);
        }

        public static OfSystem powerAtMost(SystemId system, int percent) {
            return new OfSystem(system, Measure.POWER, 0, percent);
        }

        public static OfSystem outputAtLeast(SystemId system, int percent) {
            return new OfSystem(system, Measure.OUTPUT, percent, NO_LIMIT);
        }

        /** Whether it is met with the circuit's fader. */
        public boolean needsPower() {
            return measure == Measure.POWER || measure == Measure.OUTPUT;
        }

        /** The least power that meets it as the system stands, for one that needs power. It is infinite if none would. */
        public double leastPower(ShipState ship) {
            if (atLeast <= 0) {
                return 0;
            }
            return ship.system(system).offline() ? Double.POSITIVE_INFINITY : Math.ceil(atLeast / efficiency(ship));
        }

        /** The most power that meets it as the system stands, for one that needs power. */
        public double mostPower(ShipState ship) {
            return efficiency(ship) == 0 ? NO_LIMIT : Math.min(NO_LIMIT, Math.floor(atMost / efficiency(ship)));
        }

        /** Whether it asks more of its system than so much power would give. */
        public boolean needsMoreThan(int power, ShipState ship) {
            return needsPower() && leastPower(ship) > power;
        }

        private double efficiency(ShipState ship) {
            return measure == Measure.OUTPUT ? ship.soundness(system) : 1;
        }

        public double read(ShipState ship) {
            return switch (measure) {
                case HEALTH -> ship.system(system).value();
                case POWER -> ship.power().circuit(system).delivered();
                case HEAT -> ship.power().circuit(system).heat();
                case OUTPUT -> ship.power().circuit(system).delivered() * ship.soundness(system);
            };
        }

        @Override
        public boolean holds(ShipState ship) {
            return Numbers.inRange(Math.rint(read(ship)), atLeast, atMost);
        }

        @Override
        public Optional<Station> station() {
            return measure == Measure.HEALTH ? Optional.empty() : Optional.of(Station.ENGINEERING);
        }
    }

    /** A breaker is open, or closed. */
    @StoredAs("breaker")
    record Breaker(SystemId system, boolean open) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            return ship.power().circuit(system).setting().open() == open;
        }

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.ENGINEERING);
        }
    }

    /** A gauge lies in a range. */
    @StoredAs("of_ship")
    record OfShip(Gauge gauge, double atLeast, double atMost) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            return Numbers.inRange(gauge.read(ship), atLeast, atMost);
        }

        @Override
        public Optional<Station> station() {
            return switch (gauge) {
                case BATTERY, DISTANCE -> Optional.of(Station.ENGINEERING);
                case ATTENTION, IDENTIFIED -> Optional.of(Station.SENSORS);
                case RESERVE, AIR, CREW -> Optional.of(Station.LIFE_SUPPORT);
                case TIME -> Optional.empty();
            };
        }
    }

    /** A compartment is in a state. */
    @StoredAs("of_room")
    record OfRoom(Compartment room, RoomIs is) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            Deck deck = ship.deck();
            Room now = deck.room(room);
            return switch (is) {
                case EMPTY -> deck.peopleIn(room).isEmpty();
                case MANNED -> deck.peopleIn(room).stream().anyMatch(person -> !person.down());
                case SHUT -> deck.sealed(room);
                case OPEN -> room.doors().stream().allMatch(deck::open);
                case NOT_BURNING -> !now.burning();
                case BREATHABLE -> now.breathable();
                case CLEAN -> now.clean();
                case SCRUBBED -> now.scrubbing();
                case VENTED -> now.pressure() < Room.LEAST_PRESSURE;
            };
        }

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.LIFE_SUPPORT);
        }
    }

    /** The work on a contact has come so far. */
    @StoredAs("of_contact")
    record OfContact(String contactId, ContactIs is) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            return ship.sensors()
                    .contact(contactId)
                    .filter(contact -> switch (is) {
                        case SEEN -> contact.visible();
                        case IDENTIFIED -> contact.identified();
                        case LOCKED -> contact.plot().locked();
                    })
                    .isPresent();
        }

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.SENSORS);
        }
    }

    /** The sensors are active, or passive. */
    @StoredAs("sensing")
    record Sensing(boolean active) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            return ship.sensors().active() == active;
        }

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.SENSORS);
        }
    }

    /** The tuner is on a carrier. An order that asks for this puts the carrier on the spectrum. */
    @StoredAs("tuned")
    record Tuned(String carrierId) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            return ship.sensors()
                    .carrier(carrierId)
                    .filter(ship.sensors()::tunedTo)
                    .isPresent();
        }

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.SENSORS);
        }
    }

    /** Some task from that plan has the status. One that was withdrawn has not expired. */
    @StoredAs("of_task")
    record OfTask(String taskId, Task.Status is) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            return ship.tasks().stream()
                    .anyMatch(task -> task.status() == is
                            && !task.withdrawn()
                            && task.plan().id().equals(taskId));
        }

        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }

    /** An incident has the status. */
    @StoredAs("of_incident")
    record OfIncident(String incidentId, Incident.Status is) implements Condition {
        @Override
        public boolean holds(ShipState ship) {
            return ship.incident(incidentId)
                    .filter(incident -> incident.status() == is)
                    .isPresent();
        }

        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }

    static boolean all(List<Condition> conditions, ShipState ship) {
        return conditions.stream().allMatch(condition -> condition.holds(ship));
    }
}
