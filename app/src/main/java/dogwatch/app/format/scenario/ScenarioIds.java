package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Scenario;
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
import java.util.stream.Stream;

/** The things in a scenario file that have ids, and that its other parts can name. */
record ScenarioIds(
        Map<String, LenientJsonNode> incidents,
        Map<String, LenientJsonNode> tasks,
        Map<String, LenientJsonNode> contacts,
        Map<String, LenientJsonNode> decisions) {
    static final int LONGEST_NAME = 80;
    static final int LONGEST_DESCRIPTION = 400;
    static final int LONGEST_DURATION = 24 * 60 * 60;

    private static final int MOST_ENTRIES = 500;

    /** Allows combining marks and joiners, which many writing systems and decomposed accents need. */
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{IsJoin_Control}\\p{N}_. -]+");

    static ScenarioIds of(LenientJsonNode root) {
        return new ScenarioIds(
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
                byId(root, "contacts", "id", "name", "kind", "bearing", "range", "stays", "at", "standby"),
                byId(root, "decisions", DecisionReader.KEYS));
    }

    /** Returns the ids of a loaded scenario, for reading a task that is being added to it. */
    static ScenarioIds of(Scenario scenario, LenientJsonNode standIn) {
        return new ScenarioIds(
                standingIn(scenario.incidents().stream().map(IncidentPlan::id), standIn),
                standingIn(scenario.tasks().stream().map(TaskPlan::id), standIn),
                standingIn(scenario.script().contacts().stream().map(ContactPlan::id), standIn),
                standingIn(scenario.script().decisions().stream().map(DecisionPlan::id), standIn));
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
}
