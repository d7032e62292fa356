package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.sensors.Sensors;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the conditions of a scenario's orders, objectives and events. */
final class ConditionReader {
    private enum Subject {
        SYSTEM,
        BREAKER,
        GAUGE,
        ROOM,
        CONTACT,
        SENSORS,
        TUNED,
        TASK,
        INCIDENT,
        HEADING,
        POSTURE
    }

    private static final String[] KEYS = Stream.concat(
                    Keys.all(Subject.class).stream(), Stream.of("is", "measure", "at_least", "at_most", "within"))
            .toArray(String[]::new);

    /** A ship that closes with a contact comes to rest a little nearer than this, in kilometres. */
    private static final double NEAREST = 3;

    private final ScenarioIds ids;

    ConditionReader(ScenarioIds ids) {
        this.ids = ids;
    }

    List<Condition> read(LenientJsonNode owner, String key) {
        return ScenarioIds.entries(owner, key).stream()
                .flatMap(entry -> condition(entry.withKeys(KEYS)).stream())
                .toList();
    }

    private Optional<Condition> condition(LenientJsonNode entry) {
        List<Subject> named = Stream.of(Subject.values())
                .filter(subject -> entry.optional(Keys.of(subject)).isPresent())
                .toList();
        if (named.size() != 1) {
            entry.reportError(
                    ErrorText.say("condition.condition_needs_exactly", String.join(", ", Keys.all(Subject.class))));
            return Optional.empty();
        }
        LenientJsonNode subject = entry.required(Keys.of(named.get(0)));
        return Optional.of(
                switch (named.get(0)) {
                    case SYSTEM -> ofSystem(entry, subject);
                    case BREAKER ->
                        new Condition.Breaker(
                                subject.among("circuit", Power.CONSUMERS),
                                entry.required("is")
                                        .oneOf("state", List.of("open", "closed"))
                                        .equals("open"));
                    case GAUGE ->
                        new Condition.OfShip(subject.keyword("gauge", Gauge.class), atLeast(entry), atMost(entry));
                    case ROOM ->
                        new Condition.OfRoom(
                                subject.keyword("room", Compartment.class),
                                entry.required("is").keyword("state", Condition.RoomIs.class));
                    case CONTACT -> ofContact(entry, subject.oneOf("contact", ids.onScope()));
                    case HEADING ->
                        new Condition.OfHeading(new Heading(
                                subject.among("heading", List.of(Heading.Kind.COURSE, Heading.Kind.STOP)), null));
                    case POSTURE -> new Condition.OfPosture(subject.keyword("posture", Posture.class));
                    case SENSORS ->
                        new Condition.Sensing(subject.oneOf("mode", List.of("active", "passive"))
                                .equals("active"));
                    case TUNED -> new Condition.Tuned(subject.words(ScenarioIds.LONGEST_NAME));
                    case TASK ->
                        new Condition.OfTask(
                                subject.oneOf("task", ids.tasks().keySet()),
                                entry.required("is").keyword("status", TaskStatus.class));
                    case INCIDENT ->
                        new Condition.OfIncident(
                                subject.oneOf("incident", ids.incidents().keySet()),
                                entry.required("is").keyword("status", Incident.Status.class));
                });
    }

    private static Condition ofContact(LenientJsonNode entry, String id) {
        Optional<LenientJsonNode> near = entry.optional("within");
        if (near.isEmpty()) {
            return new Condition.OfContact(id, entry.required("is").keyword("state", Condition.ContactIs.class));
        }
        entry.optional("is").ifPresent(state -> state.reportError(ErrorText.say("condition.is_and_within")));
        return new Condition.Within(id, near.get().number(NEAREST, Sensors.HORIZON));
    }

    private static Condition ofSystem(LenientJsonNode entry, LenientJsonNode subject) {
        Condition.Measure measure =
                entry.keyword("measure", "measure", Condition.Measure.class).orElse(Condition.Measure.HEALTH);
        SystemId system = measure == Condition.Measure.HEALTH
                ? subject.keyword("system", SystemId.class)
                : subject.among("circuit", Power.CONSUMERS);
        return new Condition.OfSystem(system, measure, atLeast(entry), atMost(entry));
    }

    private static double atLeast(LenientJsonNode entry) {
        if (entry.optional("at_least").isEmpty() && entry.optional("at_most").isEmpty()) {
            entry.required("at_least");
        }
        double least = entry.number("at_least", 0, Condition.NO_LIMIT, 0);
        if (least > atMost(entry) && entry.required("at_most").isValid()) {
            entry.reportError(ErrorText.say("condition.at_least_more"));
        }
        return least;
    }

    private static double atMost(LenientJsonNode entry) {
        return entry.number("at_most", 0, Condition.NO_LIMIT, Condition.NO_LIMIT);
    }
}
