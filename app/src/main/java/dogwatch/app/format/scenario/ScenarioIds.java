package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.TaskPlan;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The things in a scenario file that have ids, and that its other parts can name.
 *
 * @param director the file's own director, from which a change of director takes its defaults
 */
record ScenarioIds(
        int version,
        Map<String, LenientJsonNode> incidents,
        Map<String, LenientJsonNode> tasks,
        Map<String, LenientJsonNode> contacts,
        Map<String, LenientJsonNode> decisions,
        Map<String, LenientJsonNode> speakers,
        Map<String, LenientJsonNode> objectives,
        Map<String, LenientJsonNode> endings,
        Map<String, LenientJsonNode> events,
        FlagNames flags,
        MediaReader media,
        @Nullable DirectorPlan director,
        EncounterReader.Role role) {
    static final int LONGEST_LINE = 200;
    static final int LONGEST_NAME = 80;
    static final int LONGEST_DESCRIPTION = 400;
    static final int LONGEST_DURATION = 24 * 60 * 60;

    static final int MOST_ENTRIES = 500;

    /** Allows combining marks and joiners, which many writing systems and decomposed accents need. */
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{IsJoin_Control}\\p{N}_. -]+");

    static ScenarioIds of(LenientJsonNode root, int version, MediaReader media) {
        EncounterReader.Role role = EncounterReader.roleOf(root);
        return new ScenarioIds(
                version,
                byId(
                        root,
                        "incidents",
                        "id",
                        "name",
                        "type",
                        "severity",
                        "room",
                        "cause",
                        "live",
                        "worsens",
                        "warning",
                        "at",
                        "standby"),
                byId(root, "tasks", TaskReader.keysWith("at", "standby")),
                byId(root, "contacts", "id", "name", "kind", "bearing", "range", "stays", "speed", "at", "standby"),
                byId(root, "decisions", DecisionReader.KEYS),
                byId(root, "speakers", "id", "name", "portrait"),
                byId(root, "objectives", "id", "title", "when", "judged", "optional", "hidden"),
                byId(root, "endings", "id", "won", "title", "text", "when"),
                byId(root, "events", EventReader.KEYS),
                new FlagNames(List.of(), role != EncounterReader.Role.SINGLE_WATCH),
                media,
                root.optional("director").map(DirectorReader::read).orElse(null),
                role);
    }

    /** Returns the ids of a loaded scenario, for reading a task that is being added to it. */
    static ScenarioIds of(Scenario scenario, LenientJsonNode standIn) {
        return new ScenarioIds(
                ScenarioReader.VERSION,
                standingIn(scenario.incidents().stream().map(IncidentPlan::id), standIn),
                standingIn(scenario.tasks().stream().map(TaskPlan::id), standIn),
                standingIn(scenario.script().contacts().stream().map(ContactPlan::id), standIn),
                standingIn(scenario.script().decisions().stream().map(DecisionPlan::id), standIn),
                standingIn(scenario.script().speakers().stream().map(Speaker::id), standIn),
                standingIn(scenario.script().objectives().stream().map(Objective::id), standIn),
                standingIn(scenario.script().endings().stream().map(StoryEnding::id), standIn),
                Map.of(),
                new FlagNames(scenario.script().flags(), scenario.script().leg() != null),
                new MediaReader(ScenarioFolder.NONE, scenario.script().media()),
                scenario.script().director(),
                EncounterReader.Role.SINGLE_WATCH);
    }

    private static Map<String, LenientJsonNode> standingIn(Stream<String> ids, LenientJsonNode standIn) {
        return ids.collect(Collectors.toMap(id -> id, id -> standIn, (first, second) -> first, LinkedHashMap::new));
    }

    /** Returns the entry's id, or the given default if it has none. */
    static String idOf(LenientJsonNode entry, String usual) {
        Optional<LenientJsonNode> given = entry.optional("id");
        String id = given.map(value -> value.words(LONGEST_NAME)).orElse(usual);
        if (!ID.matcher(id).matches()) {
            given.orElse(entry).reportError(ErrorText.say("cast.id_may_hold", id));
        }
        return id;
    }

    static List<LenientJsonNode> entries(LenientJsonNode owner, String key) {
        List<LenientJsonNode> entries = owner.list(key);
        if (entries.size() > MOST_ENTRIES) {
            owner.required(key).reportError(ErrorText.say("cast.more_than_limit", key, MOST_ENTRIES));
            return entries.subList(0, MOST_ENTRIES);
        }
        return entries;
    }

    static Map<String, LenientJsonNode> byId(LenientJsonNode root, String key, String... keys) {
        Map<String, LenientJsonNode> byId = new LinkedHashMap<>();
        Set<String> composed = new HashSet<>();
        for (LenientJsonNode entry : entries(root, key)) {
            String id = idOf(entry.withKeys(keys), key + "." + (byId.size() + 1));
            byId.putIfAbsent(id, entry);
            if (!composed.add(Normalizer.normalize(id, Normalizer.Form.NFC))) {
                entry.optional("id").orElse(entry).reportError(ErrorText.say("cast.two_have_id", key, id));
            }
        }
        return byId;
    }

    /** Returns the ids that can appear on the scope. Debris, flares, raiders and lifeboats use their incident's id. */
    List<String> onScope() {
        return Stream.concat(contacts.keySet().stream(), incidents.keySet().stream())
                .toList();
    }

    /** Returns the ids of the file's speakers and of the ship's own people. */
    List<String> speakerIds() {
        return Stream.concat(speakers.keySet().stream(), Speaker.CREW.stream().map(Speaker::id))
                .distinct()
                .toList();
    }

    /** Returns the ids of a decision's options, which is possible before the decision has been read. */
    List<String> optionIds(String decisionId) {
        List<LenientJsonNode> options = Optional.ofNullable(decisions.get(decisionId))
                .map(entry -> entry.list("options"))
                .orElse(List.of());
        return IntStream.range(0, options.size())
                .mapToObj(index -> idOf(options.get(index), "options." + (index + 1)))
                .toList();
    }
}
