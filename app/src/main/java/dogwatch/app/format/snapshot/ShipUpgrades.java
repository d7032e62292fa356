package dogwatch.app.format.snapshot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.styles.files.Resources;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The steps that upgrade a stored ship. Each gets the ship whole, with its scenario and its closed tasks. */
final class ShipUpgrades {
    static final UpgradeChain CHAIN = new UpgradeChain(
            List.of(
                    ShipUpgrades::addPanels,
                    ShipUpgrades::nameListItems,
                    ShipUpgrades::addCommand,
                    ShipUpgrades::addStory,
                    ShipUpgrades::addRefits,
                    ShipUpgrades::nameRepairs,
                    ShipUpgrades::addHands),
            ship -> ship.has("power") ? 2 : 1);

    private static final Pattern REPAIR_TITLE = Pattern.compile("repair\\.([a-z_]+)\\.[a-z_]+");

    private ShipUpgrades() {}

    /** Upgrades version 1 to 2. The three panels start as on a new ship, and old incidents stay unsimulated. */
    private static void addPanels(ObjectNode ship) {
        JsonNode added = Json.read(Resources.read(ShipUpgrades.class, "ship-version-2.json"), JsonNode.class);
        ship.setAll((ObjectNode) added.path("ship"));
        ObjectNode scenario = ship.withObjectProperty("scenario");
        scenario.set("script", added.path("script"));
        scenario.path("incidents").forEach(incident -> ((ObjectNode) incident).remove("status"));
        scenario.path("tasks").forEach(plan -> addTerms(plan, added));
        for (JsonNode task : ship.path("tasks")) {
            addTerms(task.path("plan"), added);
            if (task.hasNonNull("completed_at")) {
                // Version 1 had no points, but a task with no credit would be read as withdrawn.
                JsonNode by = task.hasNonNull("claimed_by")
                        ? task.get("claimed_by")
                        : added.path("crew_of_station").path(constant(task.path("plan"), "station"));
                ((ObjectNode) task).putObject("credit").put("points", 0).set("to", by);
            }
        }
    }

    /**
     * Upgrades version 2 to 3. It names the items of three lists that were indexed by enum position, and renames two
     * parts of the ship.
     */
    private static void nameListItems(ObjectNode ship) {
        ObjectNode script = ship.withObject("/scenario/script");
        JsonNode opensAt = script.remove("opens_at");
        script.remove("words");
        ArrayNode openings = script.putArray("openings");
        List<String> stations = List.of("engineering", "sensors", "life_support");
        for (int index = 0; index < stations.size(); index++) {
            if (opensAt.path(index).asInt() > 0) {
                openings.addObject().put("station", stations.get(index)).set("seconds", opensAt.get(index));
            }
        }

        ArrayNode presets = ship.withArray("/power/presets");
        List<String> presetNames = List.of("cruise", "brace", "run", "quiet");
        for (int index = 0; index < presetNames.size(); index++) {
            presets.set(
                    index,
                    Json.object()
                            .put("preset", presetNames.get(index))
                            .<ObjectNode>set("settings", presets.get(index)));
        }

        ArrayNode systems = ship.withObject("/progress/timeline").putArray("systems");
        ship.path("systems").forEach(system -> systems.add(system.get("id")));

        ship.set("interior", ship.remove("deck"));
        ship.set("active_incidents", ship.remove("troubles"));
    }

    private static void addTerms(JsonNode plan, JsonNode added) {
        JsonNode site = plan.hasNonNull("system")
                ? added.path("room_of_system").path(constant(plan, "system"))
                : added.path("room_of_station").path(constant(plan, "station"));
        ((ObjectNode) plan).putObject("terms").put("urgency", "normal").set("site", site);
    }

    /** Reads an enum constant's name. On Turkish machines, early releases stored it with a dotless i. */
    private static String constant(JsonNode object, String field) {
        return object.path(field).asText().replace('\u0131', 'i');
    }

    /**
     * Upgrades version 3 to 4. The AI captain takes Command, the ship gets the usual supplies, and its course stays as
     * it was, with no forks. Tasks that are already raised keep their one cure.
     */
    private static void addCommand(ObjectNode ship) {
        JsonNode added = Json.read(Resources.read(ShipUpgrades.class, "ship-version-4.json"), JsonNode.class);
        added.properties().forEach(part -> ship.withObject(part.getKey()).setAll((ObjectNode) part.getValue()));
        ship.withObject("/habits").set("posture", ship.get("posture"));
        ship.withObject("/pacing").set("last_choice_at", ship.get("now"));
        ship.withArray("/posts").addObject().put("station", "command").set("busy_at", ship.get("now"));
        ship.findValues("terms").forEach(terms -> ((ObjectNode) terms).putArray("cures"));
    }

    /**
     * Upgrades version 4 to 5. Events get ids, by which the story now remembers those that have fired, and the scenario
     * gets the empty parts of a story.
     */
    private static void addStory(ObjectNode ship) {
        JsonNode added = Json.read(Resources.read(ShipUpgrades.class, "ship-version-5.json"), JsonNode.class);
        added.properties().forEach(part -> ship.withObject(part.getKey()).setAll((ObjectNode) part.getValue()));
        ObjectNode script = ship.withObject("/scenario/script");
        script.put(
                "teaches",
                ship.at("/scenario/tasks").findValuesAsText("urgency").contains("lesson"));
        if (script.path("director") instanceof ObjectNode director) {
            director.put("contacts", true);
        }
        Set<String> ids = new HashSet<>();
        for (JsonNode event : ship.at("/scenario/events")) {
            // An event that only raises one part is named after it, unless an earlier event is.
            String type = event.at("/outcomes/0/type").asText();
            String part = type.replaceFirst("^(spawn|open)_", "") + ":"
                    + event.at("/outcomes/0/target").asText();
            boolean raises =
                    event.path("outcomes").size() == 1 && type.matches("(spawn|open)_.*") && !ids.contains(part);
            String id = raises ? part : "events." + (ids.size() + 1);
            ids.add(id);
            ((ObjectNode) event).put("id", id);
        }
        for (int index = 0; index < script.path("triggers").size(); index++) {
            ((ObjectNode) script.path("triggers").path(index).path("event")).put("id", "triggers." + (index + 1));
        }
        for (JsonNode index : ship.withObject("/progress").remove("fired")) {
            ship.withArray("/story/fired").add("triggers." + (index.asInt() + 1));
        }
    }

    /** Upgrades version 5 to 6. No refit has been used yet. */
    private static void addRefits(ObjectNode ship) {
        ObjectNode refits = ship.putObject("refits");
        List.of("uses", "rested", "salvaged").forEach(refits::putArray);
    }

    /**
     * Upgrades version 6 to 7. A repair named a second game, and now names its kind, which is the middle of that game's
     * title key. The host lists its repair games when it opens the ship.
     */
    private static void nameRepairs(ObjectNode ship) {
        ship.putArray("repair_games");
        for (JsonNode terms : ship.findValues("terms")) {
            JsonNode other = ((ObjectNode) terms).remove("alternative");
            Matcher title = REPAIR_TITLE.matcher(
                    other == null ? "" : other.at("/title/key").asText());
            if (title.matches()) {
                ((ObjectNode) terms).put("repair", title.group(1));
            }
        }
    }

    /** Upgrades version 7 to 8. Nobody holds a hand. */
    private static void addHands(ObjectNode ship) {
        ObjectNode hands = ship.putObject("hands");
        ArrayNode seats = hands.putArray("seats");
        List.of("okafor", "lindqvist", "tanaka").forEach(id -> seats.addObject().put("id", id));
        List.of("rounds", "tallies").forEach(hands::putArray);
    }
}
