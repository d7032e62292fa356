package dogwatch.app.format.snapshot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.styles.files.Resources;
import java.util.List;

/** The steps that upgrade the stored off-watch state: stores, purses, finds and the gym. */
final class OffWatchUpgrades {
    static final UpgradeChain CHAIN = new UpgradeChain(
            List.of(OffWatchUpgrades::addGym, OffWatchUpgrades::allowGuests), state -> state.has("gym") ? 2 : 1);

    private OffWatchUpgrades() {}

    /** Upgrades version 1 to 2 by adding a gym in which nobody has played. */
    private static void addGym(ObjectNode state) {
        state.set("gym", Json.read(Resources.read(OffWatchUpgrades.class, "gym-version-2.json"), JsonNode.class));
    }

    /** Upgrades version 2 to 3, in which an open game may have a guest from another console. None has one yet. */
    private static void allowGuests(ObjectNode state) {
        state.path("visits").forEach(visit -> ((ObjectNode) visit).putNull("guest"));
    }
}
