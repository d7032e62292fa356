package dogwatch.app.format;

import dogwatch.sim.scenario.ContactPlan;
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
record Cast(Map<String, Typed> incidents, Map<String, Typed> tasks, Map<String, Typed> contacts) {
    static final int LONGEST_NAME = 80;
    static final int LONGEST_DESCRIPTION = 400;
    static final int LONGEST_DURATION = 24 * 60 * 60;

    private static final int MOST_ENTRIES = 500;

    /** Many scripts write a letter with combining marks or joiners, and so does a decomposed accent. */
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{IsJoin_Control}\\p{N}_. -]+");

    static Cast of(Typed root) {
        return new Cast(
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
                byId(root, "contacts", "id", "name", "kind", "bearing", "range", "stays", "at", "standby"));
    }

    /** The ids of a scenario that has been read, for a task that is added to it. */
    static Cast of(Scenario scenario, Typed standIn) {
        return new Cast(
                standingIn(scenario.incidents().stream().map(IncidentPlan::id), standIn),
                standingIn(scenario.tasks().stream().map(TaskPlan::id), standIn),
                standingIn(scenario.script().contacts().stream().map(ContactPlan::id), standIn));
    }

    private static Map<String, Typed> standingIn(Stream<String> ids, Typed standIn) {
        return ids.collect(Collectors.toMap(id -> id, id -> standIn, (first, second) -> first, LinkedHashMap::new));
    }

    /** The id that an entry gives itself, or else the usual one. */
    static String idOf(Typed entry, String usual) {
        Optional<Typed> given = entry.optional("id");
        String id = given.map(value -> value.words(LONGEST_NAME)).orElse(usual);
        if (!ID.matcher(id).matches()) {
            given.orElse(entry).complain(Errors.say("cast.id_may_hold", id));
        }
        return id;
    }

    static List<Typed> entries(Typed owner, String key) {
        List<Typed> entries = owner.list(key);
        if (entries.size() > MOST_ENTRIES) {
            owner.required(key).complain(Errors.say("cast.more_than_limit", key, MOST_ENTRIES));
            return entries.subList(0, MOST_ENTRIES);
        }
        return entries;
    }

    static Map<String, Typed> byId(Typed root, String key, String... keys) {
        Map<String, Typed> byId = new LinkedHashMap<>();
        Set<String> composed = new HashSet<>();
        for (Typed entry : entries(root, key)) {
            String id = idOf(entry.withKeys(keys), key + "." + (byId.size() + 1));
            byId.putIfAbsent(id, entry);
            if (!composed.add(Normalizer.normalize(id, Normalizer.Form.NFC))) {
                entry.optional("id").orElse(entry).complain(Errors.say("cast.two_have_id", key, id));
            }
        }
        return byId;
    }

    /** Debris, a flare, a raider or a lifeboat is on the scope under its incident's id. */
    List<String> onScope() {
        return Stream.concat(contacts.keySet().stream(), incidents.keySet().stream())
                .toList();
    }
}
