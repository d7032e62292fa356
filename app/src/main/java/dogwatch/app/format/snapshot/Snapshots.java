package dogwatch.app.format.snapshot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dogwatch.app.format.Json;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts the states of a ship, a deck and a campaign to and from their stored JSON. */
public final class Snapshots {
    private static final ObjectMapper WITHOUT_SCENARIO = Json.leavingOut(ShipState.class, "scenario");

    private static final UpgradeChain CAMPAIGN_UPGRADES = new UpgradeChain(List.of(), unnumbered -> 0);

    private Snapshots() {}

    /**
     * Writes the ship without its scenario, which never changes. While the watch runs, each closed task is written as
     * its id alone, so that saving does not get slower as the watch goes on.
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
        return ShipUpgrades.CHAIN.stamp(stored).toString();
    }

    /**
     * Reads a ship stored by this or any earlier release.
     *
     * @param scenario the scenario's JSON, unless the snapshot is old enough to hold its own
     * @param closedTask returns the JSON of a task that was written as its id alone
     */
    public static ShipState read(String text, @Nullable String scenario, UnaryOperator<String> closedTask) {
        ObjectNode stored = Json.read(text, ObjectNode.class);
        if (scenario != null && !stored.has("scenario")) {
            stored.set("scenario", Json.read(scenario, JsonNode.class));
        }
        if (stored.path("tasks") instanceof ArrayNode tasks) {
            for (int index = 0; index < tasks.size(); index++) {
                if (tasks.get(index).isTextual()) {
                    tasks.set(index, Json.read(closedTask.apply(tasks.get(index).textValue()), JsonNode.class));
                }
            }
        }
        return Json.read(ShipUpgrades.CHAIN.upgrade(stored).toString(), ShipState.class);
    }

    /** Writes the ship with its scenario and all its tasks, for a file that must stand alone. */
    public static String writeWhole(ShipState ship) {
        return ShipUpgrades.CHAIN.stamp(Json.treeOf(ship, ShipState.class)).toString();
    }

    public static String writeCampaign(Campaign campaign) {
        return CAMPAIGN_UPGRADES.stamp(Json.treeOf(campaign, Campaign.class)).toString();
    }

    /** Reads a campaign stored by this or any earlier release. */
    public static Campaign readCampaign(String text) {
        return Json.read(
                CAMPAIGN_UPGRADES.upgrade(Json.read(text, ObjectNode.class)).toString(), Campaign.class);
    }

    public static String writeDeck(DeckState deck) {
        return OffWatchUpgrades.CHAIN.stamp(Json.treeOf(deck, DeckState.class)).toString();
    }

    /** Reads a deck stored by this or any earlier release. */
    public static DeckState readDeck(String text) {
        return Json.read(
                OffWatchUpgrades.CHAIN
                        .upgrade(Json.read(text, ObjectNode.class))
                        .toString(),
                DeckState.class);
    }

    /** Returns a hash of the ship, leaving out the ids of players' attempts, which are random. */
    public static String digest(ShipState ship) {
        JsonNode tree = Json.treeOf(ship);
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
}
