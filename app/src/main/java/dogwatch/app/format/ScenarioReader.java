package dogwatch.app.format;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.ship.Effect;
import dogwatch.sim.ship.Posture;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.styles.Resources;
import dogwatch.styles.text.Texts;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a scenario file. */
public final class ScenarioReader {
    public static final String FIRST_WATCH = "first-watch";

    private static final int VERSION = 1;
    private static final int MOST_MEGABYTES = 1;
    private static final int MOST_ENTRIES = 500;
    private static final int USUAL_DURATION = 600;
    private static final int LONGEST_DURATION = 24 * 60 * 60;
    private static final int LONGEST_NAME = 80;
    private static final int LONGEST_DESCRIPTION = 400;
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}_. -]+");

    /**
     * A scenario that can be run.
     *
     * @param warnings one for each task that names a game which is not installed, and so can only be done by hand
     */
    public record Loaded(Scenario scenario, List<String> warnings) {}

    private final Typed root;
    private final List<String> gameTypes;
    private final List<String> warnings = new ArrayList<>();
    private final List<Scenario.Event> events = new ArrayList<>();
    private final Map<String, Typed> incidentsById;
    private final Map<String, Typed> tasksById;
    private final EffectReader effects;

    private ScenarioReader(Typed root, List<String> gameTypes) {
        this.root = root;
        this.gameTypes = gameTypes;
        root.optional("version")
                .filter(version -> version.whole(1, Integer.MAX_VALUE) > VERSION)
                .ifPresent(version -> {
                    throw version.error(
                            "the scenario has format version " + version.text() + ", which needs a newer Dogwatch.");
                });
        root.withKeys(
                "version",
                "name",
                "description",
                "duration",
                "posture",
                "glitch_intensity",
                "systems",
                "incidents",
                "tasks",
                "events");
        incidentsById = byId("incidents", "id", "name", "type", "severity", "at", "standby");
        tasksById = byId(
                "tasks",
                "id",
                "title",
                "description",
                "station",
                "system",
                "incident_id",
                "time_limit",
                "minigame_id",
                "minigame_difficulty",
                "on_success",
                "on_failure",
                "on_expire",
                "at",
                "standby");
        effects = new EffectReader(tasksById.keySet(), incidentsById.keySet());
    }

    /** The name of a scenario that ships with the product, or else the path of a file. */
    public static Loaded open(String nameOrFile, List<String> gameTypes) {
        if (nameOrFile.equals(FIRST_WATCH)) {
            return read(
                    Resources.read(ScenarioReader.class, "scenarios/" + FIRST_WATCH + ".json"), FIRST_WATCH, gameTypes);
        }
        try {
            return read(TextFiles.read(Path.of(nameOrFile), MOST_MEGABYTES), nameOrFile, gameTypes);
        } catch (InvalidPathException e) {
            throw new UserError("Cannot read " + nameOrFile + ": " + e.getReason() + ".", e);
        }
    }

    /** The source names the text in errors. */
    public static Loaded read(String text, String source, List<String> gameTypes) {
        return new ScenarioReader(Typed.parse(text, source, "scenario"), gameTypes).load();
    }

    private Loaded load() {
        // Of things due together, incidents come first and tasks last, so a task finds its cause in place.
        List<Incident> incidents = incidentsById.entrySet().stream()
                .map(entry -> incident(entry.getKey(), entry.getValue()))
                .toList();
        entries("events").forEach(this::event);
        List<TaskPlan> tasks = tasksById.entrySet().stream()
                .map(entry -> task(entry.getKey(), entry.getValue()))
                .toList();
        Scenario scenario = new Scenario(
                root.required("name").words(LONGEST_NAME),
                description(root),
                root.optional("duration")
                        .map(seconds -> seconds.whole(1, LONGEST_DURATION))
                        .orElse(USUAL_DURATION),
                posture(root).orElse(Posture.GREEN),
                root.optional("glitch_intensity")
                        .map(glitch -> glitch.number(0, 1))
                        .orElse(0.0),
                systems(),
                incidents,
                tasks,
                events);
        return new Loaded(scenario, List.copyOf(warnings));
    }

    private List<Typed> entries(String key) {
        List<Typed> entries = root.list(key);
        if (entries.size() > MOST_ENTRIES) {
            throw root.required(key).error("'" + key + "' has more than the limit of " + MOST_ENTRIES + " entries.");
        }
        return entries;
    }

    private Map<String, Typed> byId(String key, String... keys) {
        Map<String, Typed> byId = new LinkedHashMap<>();
        for (Typed entry : entries(key)) {
            Optional<Typed> given = entry.withKeys(keys).optional("id");
            String id = given.map(value -> value.words(LONGEST_NAME)).orElse(key + "." + (byId.size() + 1));
            if (!ID.matcher(id).matches()) {
                throw given.orElse(entry)
                        .error("the id '" + id + "' may hold only letters, digits, spaces and the signs _ . -");
            }
            if (byId.put(id, entry) != null) {
                throw given.orElse(entry).error("two " + key + " have the id '" + id + "'; rename one.");
            }
        }
        return byId;
    }

    private List<SystemState> systems() {
        Map<SystemId, SystemState> given = new EnumMap<>(SystemId.class);
        for (Typed entry : entries("systems")) {
            SystemId id = entry.withKeys("id", "value", "status").required("id").keyword("system", SystemId.class);
            double value = entry.optional("value")
                    .map(health -> health.number(0, SystemState.FULL))
                    .orElse(SystemState.FULL);
            SystemStatus status = entry.optional("status")
                    .map(word -> word.keyword("status", SystemStatus.class))
                    .orElse(SystemStatus.of(value));
            if (entry.optional("value").isPresent() && status.nearest(value) != value) {
                throw entry.error("a value of " + Texts.decimal(value) + " is not '" + Keys.of(status)
                        + "'; give one or the other.");
            }
            if (given.put(id, SystemState.of(id, status.nearest(value), status == SystemStatus.OFFLINE)) != null) {
                throw entry.error("the system '" + Keys.of(id) + "' is listed twice; remove one.");
            }
        }
        return Stream.of(SystemId.values())
                .map(id -> given.getOrDefault(id, SystemState.of(id, SystemState.FULL, false)))
                .toList();
    }

    private Incident incident(String id, Typed entry) {
        schedule(entry, new Effect.SpawnIncident(id));
        return new Incident(
                id,
                entry.optional("name").map(name -> name.words(LONGEST_NAME)).orElse(id),
                entry.optional("type")
                        .map(type -> type.keyword("incident type", Incident.Type.class))
                        .orElse(Incident.Type.OTHER),
                entry.optional("severity")
                        .map(word -> word.keyword("severity", Incident.Severity.class))
                        .orElse(Incident.Severity.MODERATE),
                Incident.Status.ACTIVE);
    }

    private void event(Typed entry) {
        entry.withKeys("at", "posture", "outcomes");
        events.add(new Scenario.Event(time(entry), posture(entry).orElse(null), effects.read(entry, "outcomes")));
    }

    private TaskPlan task(String id, Typed entry) {
        schedule(entry, new Effect.SpawnTask(id, 1));
        List<Effect> onSuccess = effects.read(entry, "on_success");
        Optional<SystemId> system = entry.optional("system")
                .map(name -> name.keyword("system", SystemId.class))
                .or(() -> firstRepaired(onSuccess));
        return new TaskPlan(
                id,
                entry.optional("title").map(title -> title.words(LONGEST_NAME)).orElse(id),
                description(entry),
                entry.optional("station")
                        .map(name -> name.keyword("station", Station.class))
                        .or(() -> system.map(SystemId::station))
                        .orElse(Station.ENGINEERING),
                system.orElse(null),
                entry.optional("incident_id")
                        .map(name -> name.oneOf("incident", incidentsById.keySet()))
                        .orElse(null),
                entry.optional("time_limit")
                        .map(seconds -> seconds.whole(0, LONGEST_DURATION))
                        .orElse(0),
                entry.optional("minigame_id")
                        .filter(game -> !game.text().isEmpty())
                        .map(this::game)
                        .orElse(null),
                entry.optional("minigame_difficulty")
                        .map(level -> level.whole(Difficulty.MIN, Difficulty.MAX))
                        .orElse(Difficulty.MIN),
                onSuccess,
                effects.read(entry, "on_failure"),
                effects.read(entry, "on_expire"));
    }

    private String game(Typed name) {
        return Names.match(name.text(), gameTypes).orElseGet(() -> {
            warnings.add(name.about(Names.unknown("game", name.text(), gameTypes)));
            return name.words(LONGEST_NAME);
        });
    }

    private static Optional<SystemId> firstRepaired(List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect instanceof Effect.AdjustValue adjust) {
                return Optional.of(adjust.target());
            } else if (effect instanceof Effect.SetValue set) {
                return Optional.of(set.target());
            } else if (effect instanceof Effect.SetStatus set) {
                return Optional.of(set.target());
            }
        }
        return Optional.empty();
    }

    private void schedule(Typed entry, Effect raise) {
        if (!entry.optional("standby").map(Typed::flag).orElse(false)) {
            events.add(new Scenario.Event(time(entry), null, List.of(raise)));
        } else if (entry.optional("at").isPresent()) {
            throw entry.required("at")
                    .error("what is on standby waits for an outcome to raise it, so it cannot have an 'at'.");
        }
    }

    private static long time(Typed entry) {
        return ShipTime.millis(entry.optional("at")
                .map(seconds -> seconds.number(0, LONGEST_DURATION))
                .orElse(0.0));
    }

    private static Optional<Posture> posture(Typed entry) {
        return entry.optional("posture").map(word -> word.keyword("posture", Posture.class));
    }

    private static String description(Typed entry) {
        return entry.optional("description")
                .filter(words -> !words.text().isEmpty())
                .map(words -> words.words(LONGEST_DESCRIPTION))
                .orElse("");
    }
}
