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
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.sensors.Sensors;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the conditions of a scenario's orders, objectives and events. */
public final class ConditionReader {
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
        POSTURE,
        FLAG,
        DECISION,
        REFIT,
        ANY,
        NOT
    }

    private static final String[] KEYS = Stream.concat(
                    Keys.all(Subject.class).stream(),
                    Stream.of("is", "measure", "at_least", "at_most", "within", "hint"))
            .toArray(String[]::new);

    /** A ship that closes with a contact comes to rest a little nearer than this, in kilometres. */
    private static final double NEAREST = 3;

    /** How deeply "any" and "not" may nest. A saved watch must stay within the nesting that its reader takes. */
    private static final int DEEPEST = 4;

    /** Stands in for a condition whose error has been reported, so that reading can go on. */
    private static final Condition UNREADABLE = new Condition.Untold(true, null);

    private final ConditionNames names;

    ConditionReader(ScenarioIds ids) {
        this(new ConditionNames.Checked(ids));
    }

    private ConditionReader(ConditionNames names) {
        this.names = names;
    }

    /** Returns a reader for a file that serves many scenarios, and so cannot have its ids checked. */
    public static ConditionReader forAnyScenario() {
        return new ConditionReader(ConditionNames.UNCHECKED);
    }

    public List<Condition> read(LenientJsonNode owner, String key) {
        return read(owner, key, 0);
    }

    private List<Condition> read(LenientJsonNode owner, String key, int depth) {
        return ScenarioIds.entries(owner, key).stream()
                .flatMap(entry -> condition(entry.withKeys(KEYS), depth).stream())
                .toList();
    }

    private Optional<Condition> condition(LenientJsonNode entry, int depth) {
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
                    case GAUGE -> new Condition.OfShip(gauge(subject), atLeast(entry), atMost(entry));
                    case ROOM ->
                        new Condition.OfRoom(
                                subject.keyword("room", Compartment.class),
                                entry.required("is").keyword("state", Condition.RoomIs.class));
                    case CONTACT -> ofContact(entry, names.id(ConditionNames.Kind.CONTACT, subject));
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
                                names.id(ConditionNames.Kind.TASK, subject),
                                entry.required("is").keyword("status", TaskStatus.class));
                    case INCIDENT ->
                        new Condition.OfIncident(
                                names.id(ConditionNames.Kind.INCIDENT, subject),
                                entry.required("is").keyword("status", Incident.Status.class));
                    case FLAG -> ofFlag(entry, names.id(ConditionNames.Kind.FLAG, subject));
                    case DECISION -> ofDecision(entry, names.id(ConditionNames.Kind.DECISION, subject));
                    case REFIT -> new Condition.Fitted(subject.keyword("refit", Refit.class));
                    case ANY -> any(entry, subject, depth);
                    case NOT -> not(entry, subject, depth);
                });
    }

    private Gauge gauge(LenientJsonNode subject) {
        Gauge gauge = subject.keyword("gauge", Gauge.class);
        // These count from the start of the leg, which an encounter's author cannot know.
        if (names.inAnEncounter()
                && List.of(Gauge.TIME, Gauge.DISTANCE, Gauge.IDENTIFIED).contains(gauge)) {
            EncounterReader.refuse(subject, Keys.of(gauge));
        }
        return gauge;
    }

    /** Reads a flag's range. With neither bound, the flag must be 1 or more. */
    private static Condition ofFlag(LenientJsonNode entry, String name) {
        double most = entry.number("at_most", -Condition.NO_LIMIT, Condition.NO_LIMIT, Condition.NO_LIMIT);
        double least = entry.number(
                "at_least",
                -Condition.NO_LIMIT,
                Condition.NO_LIMIT,
                entry.optional("at_most").isPresent() ? -Condition.NO_LIMIT : 1);
        if (least > most && entry.required("at_most").isValid()) {
            entry.reportError(ErrorText.say("condition.at_least_more"));
        }
        entry.optional("is").ifPresent(state -> state.reportError(ErrorText.say("condition.flag_with_is")));
        return new Condition.OfFlag(name, least, most, hint(entry));
    }

    private Condition ofDecision(LenientJsonNode entry, String id) {
        String option =
                entry.optional("is").map(given -> names.option(id, given)).orElse(null);
        return new Condition.OfDecision(id, option, hint(entry));
    }

    private static @Nullable String hint(LenientJsonNode entry) {
        return entry.words("hint", ScenarioIds.LONGEST_NAME).orElse(null);
    }

    private Condition any(LenientJsonNode entry, LenientJsonNode subject, int depth) {
        if (entry.list("any").isEmpty()) {
            subject.reportError(ErrorText.say("condition.any_empty"));
        }
        List<Condition> branches = nested(entry, "any", depth);
        return branches.isEmpty() ? UNREADABLE : new Condition.Any(branches);
    }

    private Condition not(LenientJsonNode entry, LenientJsonNode subject, int depth) {
        if (entry.list("not").size() != 1) {
            subject.reportError(ErrorText.say("condition.not_one"));
        }
        return nested(entry, "not", depth).stream()
                .findFirst()
                .<Condition>map(Condition.Not::new)
                .orElse(UNREADABLE);
    }

    private List<Condition> nested(LenientJsonNode entry, String key, int depth) {
        if (depth >= DEEPEST) {
            entry.reportError(ErrorText.say("condition.too_deep", DEEPEST));
            return List.of();
        }
        return read(entry, key, depth + 1);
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
