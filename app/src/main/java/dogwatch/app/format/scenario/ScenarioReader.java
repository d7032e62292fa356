package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.FileProblems;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.styles.files.Resources;
import dogwatch.styles.text.Texts;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a scenario file. */
public final class ScenarioReader {
    public static final String FIRST_WATCH = "first-watch";

    /** The ids of the scenarios that ship with the product, from the gentlest to the hardest, and the endless watch. */
    public static final List<String> SHIPPED =
            List.of(FIRST_WATCH, "cold-start", "mercy-run", "dark-water", "the-gauntlet", "endless");

    private static final int VERSION = 3;

    /** The keys that format 3 added. */
    private static final List<String> KEYS_OF_VERSION_3 = List.of("parts", "course", "speakers", "decisions");

    private static final int MOST_MEGABYTES = 5;
    private static final int USUAL_DURATION = 600;

    /** The most events in a scenario, counting every repeat. */
    private static final int MOST_EVENTS = 5000;

    private static final int LONGEST_WARNING = 300;

    /**
     * A scenario that can be run.
     *
     * @param warnings one for each task that names a game which is not installed, and so can only be done by hand
     * @param impossibilities one for each part that can never happen or be met
     */
    public record Loaded(Scenario scenario, List<String> warnings, List<String> impossibilities) {}

    private final LenientJsonNode root;
    private final ScenarioIds cast;
    private final int duration;
    private final CoursePlan course;
    private final List<Scenario.Event> events = new ArrayList<>();
    private final List<Script.Trigger> triggers = new ArrayList<>();

    /**
     * Whether incidents are simulated and failed tasks return by default. False for version 1 files with no director.
     */
    private final boolean lively;

    private ScenarioReader(LenientJsonNode root, int version) {
        this.root = root.withKeys(
                "$schema",
                "version",
                "name",
                "description",
                "duration",
                "posture",
                "glitch_intensity",
                "battery",
                "reserve",
                "systems",
                "stations",
                "director",
                "endless",
                "objectives",
                "incidents",
                "contacts",
                "tasks",
                "events",
                "epilogue",
                "parts",
                "course",
                "speakers",
                "decisions");
        for (String key : version < VERSION ? KEYS_OF_VERSION_3 : List.<String>of()) {
            root.optional(key).ifPresent(given -> given.reportError(ErrorText.say("scenario.needs_version_3", key)));
        }
        course = version < VERSION
                ? CoursePlan.FIXED
                : root.optional("course").map(CourseReader::read).orElse(CoursePlan.USUAL);
        cast = ScenarioIds.of(root);
        duration = root.whole("duration", 1, ScenarioIds.LONGEST_DURATION, USUAL_DURATION);
        lively = version > 1 || root.optional("director").isPresent();
    }

    /** Loads a scenario, given the id of a built-in one or the path of a file. */
    public static Loaded open(String nameOrFile, List<String> gameTypes) {
        try {
            Path file = Path.of(nameOrFile);
            boolean exists = Files.isRegularFile(file);
            Optional<String> shipped =
                    NameMatcher.match(nameOrFile, SHIPPED).filter(id -> id.equals(FIRST_WATCH) || !exists);
            if (shipped.isPresent()) {
                return readShipped(shipped.get(), gameTypes);
            } else if (!Files.exists(file) && file.getNameCount() == 1 && !nameOrFile.contains(".")) {
                throw new UserError(ErrorText.say(
                        "scenario.cannot_read_no", nameOrFile, NameMatcher.unknown("scenario", nameOrFile, SHIPPED)));
            }
            return read(TextFiles.read(file, MOST_MEGABYTES), nameOrFile, gameTypes);
        } catch (InvalidPathException e) {
            throw new UserError(ErrorText.say("scenario.cannot_read", nameOrFile, e.getReason()), e);
        }
    }

    public static Scenario shipped(String id, List<String> gameTypes) {
        return readShipped(id, gameTypes).scenario();
    }

    private static Loaded readShipped(String id, List<String> gameTypes) {
        return read(Resources.read(ScenarioReader.class, "scenarios/" + id + ".json"), id, gameTypes);
    }

    /**
     * Returns the JSON Schema of scenario files. It describes the strict form, without the slips that are tolerated.
     */
    public static String schema() {
        return Resources.read(ScenarioReader.class, "scenario.schema.json");
    }

    /** Reads a scenario, and throws all its errors together. The source is its name in error messages. */
    public static Loaded read(String text, String source, List<String> gameTypes) {
        FileProblems problems = new FileProblems(source);
        LenientJsonNode root = LenientJsonNode.parse(text, problems, "scenario");
        int version = root.whole("version", 1, Integer.MAX_VALUE, 1);
        if (version > VERSION) {
            root.required("version").reportError(ErrorText.say("scenario.scenario_format_version", version));
            problems.conclude();
        }
        ScenarioReader reader = new ScenarioReader(root, version);
        Scenario scenario = reader.load(gameTypes);
        List<String> warnings = problems.conclude();
        return new Loaded(scenario, warnings, ScenarioCheck.warnings(root, reader.cast, scenario, source));
    }

    private Scenario load(List<String> gameTypes) {
        // Tasks are scheduled last, so that a task finds its cause in place when both are due at the same time.
        List<IncidentPlan> incidents = new ArrayList<>();
        cast.incidents().forEach((id, entry) -> incidents.add(incident(id, entry)));
        cast.contacts().forEach((id, entry) -> schedule(entry, new Effect.SpawnContact(id)));
        ScenarioIds.entries(root, "events").forEach(this::event);
        DecisionReader decisionReader = new DecisionReader(root, cast);
        List<DecisionPlan> decisions = new ArrayList<>();
        cast.decisions().forEach((id, entry) -> {
            schedule(entry, new Effect.OpenDecision(id));
            decisions.add(decisionReader.read(id, entry));
        });
        TaskReader taskReader = new TaskReader(cast, gameTypes, lively);
        List<TaskPlan> tasks = new ArrayList<>();
        cast.tasks().forEach((id, entry) -> {
            schedule(entry, new Effect.SpawnTask(id, 1));
            tasks.add(taskReader.read(id, entry));
        });
        return new Scenario(
                root.required("name").words(ScenarioIds.LONGEST_NAME),
                root.words("description", ScenarioIds.LONGEST_DESCRIPTION).orElse(""),
                duration,
                root.keyword("posture", "posture", Posture.class).orElse(Posture.GREEN),
                root.number("glitch_intensity", 0, 1, 0),
                systems(),
                incidents,
                tasks,
                events,
                ScriptReader.read(root, cast, triggers, decisions, course));
    }

    private List<SystemState> systems() {
        Map<SystemId, SystemState> given = new EnumMap<>(SystemId.class);
        for (LenientJsonNode entry : ScenarioIds.entries(root, "systems")) {
            Optional<SystemId> id =
                    entry.withKeys("id", "value", "status").required("id").keywordIfKnown("system", SystemId.class);
            double value = entry.number("value", 0, SystemState.FULL, SystemState.FULL);
            SystemStatus status =
                    entry.keyword("status", "status", SystemStatus.class).orElse(SystemStatus.of(value));
            if (entry.optional("value").filter(LenientJsonNode::isValid).isPresent()
                    && status.nearest(value) != value) {
                entry.reportError(ErrorText.say("scenario.value_not_give", Texts.decimal(value), Keys.of(status)));
            }
            if (id.isPresent()
                    && given.put(
                                    id.get(),
                                    SystemState.of(id.get(), status.nearest(value), status == SystemStatus.OFFLINE))
                            != null) {
                entry.reportError(ErrorText.say("scenario.system_listed_twice", Keys.of(id.get())));
            }
        }
        return Stream.of(SystemId.values())
                .map(id -> given.getOrDefault(id, SystemState.of(id, SystemState.FULL, false)))
                .toList();
    }

    private IncidentPlan incident(String id, LenientJsonNode entry) {
        schedule(entry, new Effect.SpawnIncident(id));
        Incident.Type type = entry.keyword("type", ErrorText.say("scenario.incident_type"), Incident.Type.class)
                .orElse(Incident.Type.OTHER);
        boolean live = entry.flag("live", lively) && type != Incident.Type.OTHER;
        if (cast.contacts().containsKey(id)) {
            entry.reportError(ErrorText.say("scenario.incident_contact_have", id));
        }
        return new IncidentPlan(
                id,
                Message.literal(entry.optional("name")
                        .map(name -> name.words(ScenarioIds.LONGEST_NAME))
                        .orElse(live ? "" : id)),
                type,
                entry.keyword("severity", "severity", Incident.Severity.class).orElse(Incident.Severity.MODERATE),
                entry.keyword("room", "room", Compartment.class).orElse(null),
                entry.words("cause", ScenarioIds.LONGEST_NAME)
                        .map(Message::literal)
                        .orElse(null),
                live,
                entry.flag("worsens", true),
                entry.whole("warning", 0, LONGEST_WARNING, IncidentPlan.USUAL_WARNING),
                0);
    }

    private void event(LenientJsonNode entry) {
        entry.withKeys("at", "every", "until", "when", "posture", "cause", "outcomes");
        Scenario.Event first = new Scenario.Event(
                time(entry),
                entry.keyword("posture", "posture", Posture.class).orElse(null),
                new EffectReader(cast).read(entry, "outcomes"),
                entry.words("cause", ScenarioIds.LONGEST_NAME).orElse(null));
        List<Condition> when = new ConditionReader(cast).read(entry, "when");
        Optional<LenientJsonNode> every = entry.optional("every");
        if (entry.list("when").isEmpty()) {
            events.add(first);
            every.ifPresent(seconds -> repeat(first, seconds, entry));
        } else {
            every.ifPresent(seconds -> seconds.reportError(ErrorText.say("scenario.event_with_when")));
            triggers.add(new Script.Trigger(when, first));
        }
    }

    private void repeat(Scenario.Event first, LenientJsonNode every, LenientJsonNode entry) {
        long step = ShipTime.millis(every.number(1, ScenarioIds.LONGEST_DURATION));
        long last = ShipTime.millis(entry.number("until", 0, ScenarioIds.LONGEST_DURATION, duration));
        for (long at = first.atMillis() + step; at <= last && every.isValid(); at += step) {
            if (events.size() >= MOST_EVENTS) {
                every.reportError(ErrorText.say("scenario.repeats_make_more", MOST_EVENTS));
            }
            events.add(new Scenario.Event(at, first.posture(), first.outcomes(), first.cause()));
        }
    }

    private void schedule(LenientJsonNode entry, Effect raise) {
        if (!entry.flag("standby", false)) {
            events.add(new Scenario.Event(time(entry), null, List.of(raise), null));
        } else {
            entry.optional("at").ifPresent(at -> at.reportError(ErrorText.say("scenario.what_on_standby")));
        }
    }

    private static long time(LenientJsonNode entry) {
        return ShipTime.millis(entry.number("at", 0, ScenarioIds.LONGEST_DURATION, 0));
    }
}
