package dogwatch.app.http.server;

import dogwatch.app.host.CampaignHost;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.app.http.wire.CampaignReport;
import java.util.List;

/** The routes of the hosted campaign. */
final class CampaignRoutes {
    private final CampaignHost campaigns;
    private final PlayerRegister players;

    CampaignRoutes(HostServices services, PlayerRegister players) {
        campaigns = services.campaigns();
        this.players = players;
    }

    List<Route> all() {
        return List.of(
                Route.get("/api/campaign", "The hosted campaign: where the ship is, and what the crew can choose")
                        .gives(
                                CampaignReport.class,
                                request -> CampaignReport.of(campaigns.view().join())),
                Route.post(
                                CampaignOrder.PATH,
                                "Sets a course, or buys or sells in dock; with nobody at Command, votes for that")
                        .withTakes(CampaignOrder.class)
                        .gives(CampaignReport.class, this::decide));
    }

    private CampaignReport decide(ApiRequest request) {
        CampaignOrder order = request.body(CampaignOrder.class);
        Caller caller = request.caller();
        campaigns
                .decideAs(players.actingName(caller, order.player()), caller.master(), order.toCommand(), order.step())
                .join();
        return CampaignReport.of(campaigns.view().join());
    }
}
