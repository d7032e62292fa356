package dogwatch.app.ui.campaign;

import com.google.inject.Provider;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.LocalShipConnection;
import dogwatch.app.ui.watch.DebriefController;
import dogwatch.app.ui.watch.SoloWatchController;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.watch.WatchController;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Navigation;
import dogwatch.sim.port.ShipView;
import dogwatch.viewmodels.campaign.Voting;
import jakarta.inject.Inject;
import java.util.Optional;
import javafx.application.Platform;

/** Plays a campaign alone: goes from the chart to a leg, to its debrief and back, until the player leaves. */
public final class CampaignController {
    private final Console console;
    private final Navigation navigation;
    private final CampaignHost campaigns;
    private final LocalShipConnection connection;
    private final SoloWatchController watches;
    private final DebriefController debriefs;
    private final ViewscreenWindow viewscreen;
    private final Provider<BetweenLegsController> stops;

    @Inject
    CampaignController(
            Console console,
            Navigation navigation,
            CampaignHost campaigns,
            LocalShipConnection connection,
            SoloWatchController watches,
            DebriefController debriefs,
            ViewscreenWindow viewscreen,
            Provider<BetweenLegsController> stops) {
        this.console = console;
        this.navigation = navigation;
        this.campaigns = campaigns;
        this.connection = connection;
        this.watches = watches;
        this.debriefs = debriefs;
        this.viewscreen = viewscreen;
        this.stops = stops;
    }

    /** Opens a saved campaign, and shows the leg that is under way, or else its port, chart or ending. */
    public void playAlone(String campaignId) {
        console.whenDone(campaigns.openAlone(campaignId), opened -> showBetweenLegs());
    }

    /** Goes straight on to the leg if one is under way. */
    private void showBetweenLegs() {
        Runnable stopProjecting =
                campaigns.watchCampaign(view -> Platform.runLater(() -> viewscreen.showCampaign(view, Voting.ALONE)));
        stops.get()
                .showBetweenLegs(
                        connection,
                        "",
                        new BetweenLegsController.Exits(
                                () -> {
                                    stopProjecting.run();
                                    viewscreen.close();
                                    viewscreen.showCampaign(Optional.empty(), Voting.ALONE);
                                    navigation.showStart();
                                },
                                () -> {
                                    stopProjecting.run();
                                    showLeg();
                                }));
    }

    private void showLeg() {
        console.whenDone(
                campaigns.lastSeat(),
                station -> watches.boardLeg(station, new WatchController.Exits(navigation::showStart, this::debrief)));
    }

    private void debrief(ShipView ended) {
        console.whenDone(
                campaigns.view(),
                view -> debriefs.showAfterLeg(
                        connection, ended, BetweenLegsController.onwardKey(view.campaign()), this::showBetweenLegs));
    }
}
