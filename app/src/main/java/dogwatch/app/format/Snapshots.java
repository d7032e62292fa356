package dogwatch.app.format;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.Gym;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.ship.CrewMember;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.Script;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.Terms;
import dogwatch.stations.words.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The stored forms of a whole ship and of the deck. */
public final class Snapshots {
    private static final ObjectMapper WITHOUT_SCENARIO = Json.MAPPER
            .rebuild()
            .withConfigOverride(
                    ShipState.class,
                    ship -> ship.setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties("scenario")))
            .build();

    private Snapshots() {}

    /**
     * The scenario is left out, because it never changes. While the watch runs, each closed task stands as its id alone, so
     * that saving takes no longer as the watch goes on.
     */
    public static String write(ShipState ship) {
        ObjectNode stored = WITHOUT_SCENARIO.valueToTree(ship.withTasks(List.of()));
        ArrayNode tasks = stored.putArray("tasks");
        for (Task task : ship.tasks()) {
            tasks.add(
                    task.open() || !ship.running()
                            ? WITHOUT_SCENARIO.<JsonNode>valueToTree(task)
                            : TextNode.valueOf(task.id()));
        }
        return stored.toString();
    }

    /**
     * Reads what any release has written.
     *
     * @param scenario its JSON, unless the snapshot is old enough to hold its own
     * @param closedTask gives the JSON of a task that stands as its id
     */
    public static ShipState read(String text, @Nullable String scenario, UnaryOperator<String> closedTask) {
        JsonNode stored = Json.tree(text);
        if (scenario != null && stored instanceof ObjectNode ship && !ship.has("scenario")) {
            ship.set("scenario", Json.tree(scenario));
        }
        if (stored.path("tasks") instanceof ArrayNode tasks) {
            for (int index = 0; index < tasks.size(); index++) {
                if (tasks.get(index).isTextual()) {
                    tasks.set(index, Json.tree(closedTask.apply(tasks.get(index).textValue())));
                }
            }
        }
        return Json.read(
                (stored instanceof ObjectNode ship && !ship.has("power") ? fromFirstVersion(ship) : stored).toString(),
                ShipState.class);
    }

    /** Likewise for the deck, which had no gym before version 6 of the database. */
    public static DeckLife readDeck(String text) {
        JsonNode stored = Json.tree(text);
        if (stored instanceof ObjectNode deck && !deck.has("gym")) {
            deck.set("gym", Json.treeOf(Gym.UNUSED));
        }
        return Json.read(stored.toString(), DeckLife.class);
    }

    /** A fingerprint of the ship, without the ids of players' attempts, which are random. */
    public static String digest(ShipState ship) {
        JsonNode tree = Json.MAPPER.valueToTree(ship);
        for (JsonNode task : tree.path("tasks")) {
            if (task.path("work") instanceof ObjectNode work) {
                work.remove("id");
            }
            if (task.path("credit").path("game") instanceof ObjectNode game) {
                game.remove("attempt_id");
            }
        }
        return new Digest().add(tree.toString()).hex();
    }

    /** The first version had no panels, so they start as on a fresh ship. Its incidents stay the names that they were. */
    private static ObjectNode fromFirstVersion(ObjectNode ship) {
        ObjectNode scenario = ship.withObjectProperty("scenario");
        scenario.set("script", Json.MAPPER.valueToTree(Script.blank(Words.BOOK)));
        for (JsonNode incident : scenario.path("incidents")) {
            ((ObjectNode) incident).remove("status");
        }
        scenario.path("tasks").forEach(Snapshots::addTerms);
        for (JsonNode task : ship.path("tasks")) {
            addTerms(task.path("plan"));
            addCredit((ObjectNode) task);
        }
        ShipState fresh = ShipState.fresh(Json.read(scenario.toString(), Scenario.class), 0);
        return Json.MAPPER.<ObjectNode>valueToTree(fresh).setAll(ship);
    }

    private static void addTerms(JsonNode plan) {
        Station station =
                Keys.parse(Station.class, plan.path("station").asText()).orElse(Station.ENGINEERING);
        SystemId system =
                Keys.parse(SystemId.class, plan.path("system").asText()).orElse(null);
        ((ObjectNode) plan).set("terms", Json.MAPPER.valueToTree(Terms.usual(station, system)));
    }

    /** There were no points, but a task with no credit would read as withdrawn. */
    private static void addCredit(ObjectNode task) {
        if (task.hasNonNull("completed_at")) {
            String by = task.hasNonNull("claimed_by")
                    ? task.get("claimed_by").asText()
                    : CrewMember.of(Json.read(task.path("plan").path("station").toString(), Station.class))
                            .name();
            task.set("credit", Json.MAPPER.valueToTree(new Task.Credit(by, 0, null)));
        }
    }
}
