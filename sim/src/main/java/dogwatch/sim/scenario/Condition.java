package dogwatch.sim.scenario;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A test of the ship's state. Orders, objectives and conditional events are all made of these. */
public sealed interface Condition {
    /** The upper bound of a range that has none. */
    double NO_LIMIT = 1_000_000;

    /** Returns the station whose panel can meet this condition, if any. */
    Optional<Station> station();

    /** Returns the id of the contact that the condition is about, if any. */
    default Optional<String> contact() {
        if (this instanceof OfContact of) {
            return Optional.of(of.contactId());
        }
        return this instanceof Within near ? Optional.of(near.contactId()) : Optional.empty();
    }

    /** Returns the plain conditions that help to meet this one: itself, each branch of an "any", and none of a "not". */
    default Stream<Condition> helpers() {
        if (this instanceof Any any) {
            return any.branches().stream().flatMap(Condition::helpers);
        }
        return this instanceof Not ? Stream.empty() : Stream.of(this);
    }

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

    /** The states that a condition can require of a compartment. */
    enum RoomIs {
        EMPTY,
        MANNED,
        SHUT,
        OPEN,
        NOT_BURNING,
        BREATHABLE,
        CLEAN,
        SCRUBBED,
        VENTED;

        /** Whether a room that is open to space cannot be in that state, or cannot safely be. */
        public boolean needsAir() {
            return this != EMPTY && this != SHUT && this != VENTED && this != NOT_BURNING;
        }
    }

    /** The states that a condition can require of a contact. */
    enum ContactIs {
        SEEN,
        IDENTIFIED,
        LOCKED
    }

    /** A system's measure lies in a range. It is rounded to a whole number first, as on the screen. */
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

        @Override
        public Optional<Station> station() {
            return measure == Measure.HEALTH ? Optional.empty() : Optional.of(Station.ENGINEERING);
        }
    }

    /** A breaker is open, or closed. */
    @StoredAs("breaker")
    record Breaker(SystemId system, boolean open) implements Condition {

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.ENGINEERING);
        }
    }

    /** A gauge lies in a range. */
    @StoredAs("of_ship")
    record OfShip(Gauge gauge, double atLeast, double atMost) implements Condition {

        @Override
        public Optional<Station> station() {
            return switch (gauge) {
                case BATTERY, DISTANCE -> Optional.of(Station.ENGINEERING);
                case ATTENTION, IDENTIFIED -> Optional.of(Station.SENSORS);
                case RESERVE, AIR, CREW -> Optional.of(Station.LIFE_SUPPORT);
                case TIME, MORALE, PAY, PARTS -> Optional.empty();
            };
        }
    }

    /** A compartment is in a state. */
    @StoredAs("of_room")
    record OfRoom(Compartment room, RoomIs is) implements Condition {

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.LIFE_SUPPORT);
        }
    }

    /** A contact has been seen, identified or locked. */
    @StoredAs("of_contact")
    record OfContact(String contactId, ContactIs is) implements Condition {

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.SENSORS);
        }
    }

    /** The sensors are active, or passive. */
    @StoredAs("sensing")
    record Sensing(boolean active) implements Condition {

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.SENSORS);
        }
    }

    /** The tuner is on a carrier. An order that asks for this puts the carrier on the spectrum. */
    @StoredAs("tuned")
    record Tuned(String carrierId) implements Condition {

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.SENSORS);
        }
    }

    /** Some task raised from the plan with that id has the status. A withdrawn task does not count as expired. */
    @StoredAs("of_task")
    record OfTask(String taskId, TaskStatus is) implements Condition {

        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }

    /** An incident has the status. */
    @StoredAs("of_incident")
    record OfIncident(String incidentId, Incident.Status is) implements Condition {

        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }

    /** The ship is within so many kilometres of a contact. */
    @StoredAs("within")
    record Within(String contactId, double kilometres) implements Condition {
        public static Within alongside(String contactId) {
            return new Within(contactId, Heading.ALONGSIDE);
        }

        @Override
        public Optional<Station> station() {
            return Optional.of(Station.COMMAND);
        }
    }

    /** The ship has that heading. */
    @StoredAs("of_heading")
    record OfHeading(Heading heading) implements Condition {
        @Override
        public Optional<Station> station() {
            return Optional.of(Station.COMMAND);
        }
    }

    /** The ship is at that state of alert. */
    @StoredAs("of_posture")
    record OfPosture(Posture posture) implements Condition {
        @Override
        public Optional<Station> station() {
            return Optional.of(Station.COMMAND);
        }
    }

    /**
     * A flag of the story lies in a range. One that was never set is 0.
     *
     * @param hint what the crew are told it stands for, since they never see its name
     */
    @StoredAs("of_flag")
    record OfFlag(
            String name,
            double atLeast,
            double atMost,
            @Nullable String hint) implements Condition {
        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }

    /** A decision was last answered with that option, or with any if it is null. The hint is as for a flag. */
    @StoredAs("of_decision")
    record OfDecision(
            String decisionId,
            @Nullable String option,
            @Nullable String hint) implements Condition {
        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }

    /** The ship has that refit aboard. */
    @StoredAs("fitted")
    record Fitted(Refit refit) implements Condition {
        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }

    /** At least one of several conditions holds. */
    @StoredAs("any")
    record Any(List<Condition> branches) implements Condition {
        public Any {
            branches = List.copyOf(branches);
        }

        @Override
        public Optional<Station> station() {
            return branches.stream()
                    .flatMap(branch -> branch.station().stream())
                    .findFirst();
        }
    }

    /** A condition does not hold. */
    @StoredAs("not")
    record Not(Condition opposite) implements Condition {
        @Override
        public Optional<Station> station() {
            return opposite.station();
        }
    }

    /** Stands in for a condition that would give the story away, in what the crew are sent. */
    @StoredAs("untold")
    record Untold(boolean holds, @Nullable String hint) implements Condition {
        @Override
        public Optional<Station> station() {
            return Optional.empty();
        }
    }
}
