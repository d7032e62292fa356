package dogwatch.app.host.records;

import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.campaign.model.Campaign;

/** Something that a player can go on with. */
public sealed interface Unfinished {
    /** A single watch, played alone or hosted. */
    record SingleWatch(WatchTable.Saved watch, boolean hosted) implements Unfinished {}

    /** A campaign as players may see it, and whether it was last hosted. */
    record SavedCampaign(String id, Campaign campaign, boolean hosted) implements Unfinished {}

    /** Another machine's ship. */
    record Joined(SettingsTable.JoinedShip ship) implements Unfinished {}
}
