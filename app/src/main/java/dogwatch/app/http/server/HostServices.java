package dogwatch.app.http.server;

import com.google.inject.Inject;
import dogwatch.app.host.AttemptResults;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.HostingStore;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.SharedMatches;
import dogwatch.sim.engine.GameRegistry;

/** The parts of the host that the server's routes call. */
public record HostServices(
        ShipHost host,
        HostingStore store,
        Attempts attempts,
        AttemptResults settlements,
        DeckHost deck,
        CampaignHost campaigns,
        SharedMatches matches,
        PlayerRecords logbook,
        GameRegistry games) {
    @Inject
    public HostServices {}
}
