package dogwatch.campaign;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import java.nio.file.Path;

/** A data folder with no window, in which a campaign is played. */
final class CampaignFolder implements AutoCloseable {
    static final String NAME = "Thursday crew";

    final SavedCampaigns saved;
    final CampaignHost campaigns;
    final ShipHost ships;
    final Injector injector;
    private final Session session;

    CampaignFolder(Path folder) {
        session = Session.open(folder, Registered.GAMES);
        injector = Guice.createInjector(session);
        saved = injector.getInstance(SavedCampaigns.class);
        campaigns = injector.getInstance(CampaignHost.class);
        ships = injector.getInstance(ShipHost.class);
    }

    /** Opens the campaign of that name, and begins it if it is new. */
    CampaignView open(String name) {
        String id = saved.find(name)
                .join()
                .orElseGet(() -> saved.create(name, 1, WatchDifficulty.EASY, StartingFit.HAULER)
                        .join());
        return campaigns.openAlone(id).join();
    }

    Campaign campaign() {
        return campaigns.view().join().campaign();
    }

    ShipState ship() {
        return ships.view().join().state();
    }

    DeckConnection deck() {
        return injector.getInstance(DeckHost.class).home();
    }

    void decide(CampaignCommand command) {
        campaigns.decide(command, campaign().step()).join();
    }

    void setOut() {
        decide(new CampaignCommand.SetCourse(campaign().ways().get(0).to()));
    }

    void finishTheLeg() {
        while (ship().running()) {
            ships.advance(60_000).join();
        }
    }

    /** Has the game master end the leg at once. */
    void skipTheLeg() {
        ships.apply(view -> ship -> WatchEnd.completeNow(ship, null)).join();
    }

    @Override
    public void close() {
        session.close();
    }
}
