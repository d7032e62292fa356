package dogwatch.app.format.scenario;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.FileProblems;
import dogwatch.app.format.Json;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.styles.files.Resources;
import dogwatch.styles.text.Texts;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a scenario file. */
public final class ScenarioReader {
    public static final String FIRST_WATCH = "first-watch";

    /**
     * The ids of the scenarios that ship with the product: the short ones from the gentlest to the hardest, the long
     * missions, and the endless watch.
     */
    public static final List<String> SHIPPED = List.of(
            FIRST_WATCH,
            "cold-start",
            "mercy-run",
            "dark-water",
            "the-gauntlet",
            "false-light",
            "slowest-ship",
            "abandon-candlemas",
            "endless");

    static final int VERSION = 3;

    /** The keys that format 3 added. */
    private static final List<String> KEYS_OF_VERSION_3 =
            List.of("parts", "course", "speakers", "decisions", "briefing", "endings", "encounter");

    private static final int USUAL_DURATION = 600;

    private static final int LONGEST_WARNING = 300;

    /**
     * A scenario that can be run.
     *
     * @param warnings one for each task that names a game which is not installed, and so can only be done by hand
     * @param deadEnds the parts of a file of format 3 that can never happen or be met. It can be played all the same
     * @param doubts the lesser findings of the check, and all those in older files
     */
    public record Loaded(Scenario scenario, List<String> warnings, List<String> deadEnds, List<String> doubts) {
        /** Returns what fails {@code scenario check}. In play these are only warnings. */
        public List<String> mistakes() {
            return Stream.concat(warnings.stream(), deadEnds.stream()).toList();
        }

        /** Returns everything that can never happen or be met, with the dead ends first. */
        public List<String> impossibilities() {
            return Stream.concat(deadEnds.stream(), doubts.stream()).toList();
        }
    }

    private final LenientJsonNode root;
    private final ScenarioIds cast;
    private final int duration;
    private final CoursePlan course;
    private final EventReader events;

    /**
     * Whether incidents are simulated and failed tasks return by default. False for version 1 files with no director.
     */
    private final boolean lively;

    private ScenarioReader(LenientJsonNode root, int version, ScenarioFolder folder) {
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
                "decisions",
                "briefing",
                "endings",
                "encounter");
        for (String key : version < VERSION ? KEYS_OF_VERSION_3 : List.<String>of()) {
            root.optional(key).ifPresent(given -> given.reportError(ErrorText.say("scenario.needs_version_3", key)));
        }
        course = version < VERSION
                ? CoursePlan.FIXED
                : root.optional("course")
                        .map(CourseReader::read)
                        .orElse(
                                EncounterReader.roleOf(root) == EncounterReader.Role.ENCOUNTER
                                        ? CoursePlan.STRAIGHT
                                        : CoursePlan.USUAL);
        cast = ScenarioIds.of(root, version, new MediaReader(folder, List.of()));
        duration = cast.role() == EncounterReader.Role.ENCOUNTER
                ? root.wholeSeconds("duration", 1, EncounterPlan.LONGEST_SECONDS, EncounterPlan.LONGEST_SECONDS)
                : root.wholeSeconds("duration", 1, ScenarioIds.LONGEST_DURATION, USUAL_DURATION);
        events = new EventReader(cast, duration);
        lively = version > 1 || root.optional("director").isPresent();
    }

    /** Loads a scenario, given the id of a built-in one or the path of a JSON or zip file. */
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
            try (ScenarioFolder.WithScenario folder =
                    nameOrFile.toLowerCase(Locale.ROOT).endsWith(".zip")
                            ? ZippedScenario.open(file)
                            : new LooseScenario(file)) {
                return read(folder.scenarioText(), folder.scenarioName(), folder, gameTypes);
            }
        } catch (InvalidPathException e) {
            throw new UserError(ErrorText.say("scenario.cannot_read", nameOrFile, e.getReason()), e);
        }
    }

    /** Whether a file in one of the player's folders is named as a scenario is. Hidden files are not. */
    public static boolean looksLikeAScenario(Path file) {
        return String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.(json|zip)");
    }

    public static Scenario shipped(String id, List<String> gameTypes) {
        return readShipped(id, gameTypes).scenario();
    }

    private static Loaded readShipped(String id, List<String> gameTypes) {
        return read(shippedText(id), id, gameTypes);
    }

    /** Returns a shipped scenario's name, without the cost of reading and checking the rest. */
    public static String shippedName(String id) {
        return Json.read(shippedText(id), JsonNode.class).required("name").asText();
    }

    /** Returns the file of a shipped scenario. */
    public static String shippedText(String id) {
        return Resources.read(ScenarioReader.class, "scenarios/" + id + ".json");
    }

    /**
     * Returns the JSON Schema of scenario files. It describes the strict form, without the slips that are tolerated.
     */
    public static String schema() {
        return Resources.read(ScenarioReader.class, "scenario.schema.json");
    }

    /** Reads a scenario, and throws all its errors together. The source is its name in error messages. */
    public static Loaded read(String text, String source, List<String> gameTypes) {
        return read(text, source, ScenarioFolder.NONE, gameTypes);
    }

    private static Loaded read(String text, String source, ScenarioFolder folder, List<String> gameTypes) {
        FileProblems problems = new FileProblems(source);
        LenientJsonNode root = LenientJsonNode.parse(text, problems, "scenario");
        int version = root.whole("version", 1, Integer.MAX_VALUE, 1);
        if (version > VERSION) {
            root.required("version").reportError(ErrorText.say("scenario.scenario_format_version", version));
            problems.conclude();
        }
        ScenarioReader reader = new ScenarioReader(root, version, folder);
        Scenario scenario = reader.load(gameTypes);
        FileProblems deadEnds = problems.hasErrors() && version == VERSION ? problems : new FileProblems(source);
        FileProblems doubts = new FileProblems(source);
        for (ScenarioCheck.Finding finding : ScenarioCheck.of(reader.cast, scenario)) {
            if (finding.deadEnd() && version == VERSION) {
                deadEnds.warning(finding.line(), finding.words());
            } else {
                doubts.warning(finding.line(), ErrorText.say("check.warning", finding.words()));
            }
        }
        return new Loaded(scenario, problems.conclude(), deadEnds.conclude(), doubts.conclude());
    }

    private Scenario load(List<String> gameTypes) {
        // Tasks are scheduled last, so that a task finds its cause in place when both are due at the same time.
        List<IncidentPlan> incidents = new ArrayList<>();
        cast.incidents().forEach((id, entry) -> incidents.add(incident(id, entry)));
        cast.contacts().forEach((id, entry) -> events.schedule(entry, new Effect.SpawnContact(id)));
        cast.events().forEach(events::read);
        DecisionReader decisionReader = new DecisionReader(cast);
        List<DecisionPlan> decisions = new ArrayList<>();
        cast.decisions().forEach((id, entry) -> {
            events.schedule(entry, new Effect.OpenDecision(id));
            decisions.add(decisionReader.read(id, entry));
        });
        TaskReader taskReader = new TaskReader(cast, gameTypes, lively);
        List<TaskPlan> tasks = new ArrayList<>();
        cast.tasks().forEach((id, entry) -> {
            events.schedule(entry, new Effect.SpawnTask(id, 1));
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
                events.timed(),
                ScriptReader.read(root, cast, events)
                        .withDecisions(decisions)
                        .withSpeakers(decisionReader.speakers())
                        .withCourse(course)
                        .withTeaches(
                                tasks.stream().anyMatch(task -> task.terms().urgency() == TaskTerms.Urgency.LESSON)));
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
        events.schedule(entry, new Effect.SpawnIncident(id));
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
                entry.wholeSeconds("warning", 0, LONGEST_WARNING, IncidentPlan.USUAL_WARNING),
                0);
    }
}
