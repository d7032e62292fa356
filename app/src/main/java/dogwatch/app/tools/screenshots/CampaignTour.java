package dogwatch.app.tools.screenshots;

import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.campaign.CampaignController;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Pictures the screens of a campaign, and a ship with refits. */
record CampaignTour(ScriptedConsole console, ScreenshotTaker camera) {
    private static final long SEED = 1;

    /** Pictures a ship with a full set of refits, some of them in use. */
    void visitRefits(Scenario plain, int secondsIn) {
        LegPlan leg = LegPlan.fresh()
                .withRefits(List.of(
                        Refit.THIRD_LOCK,
                        Refit.DECOY,
                        Refit.PROBE,
                        Refit.POINT_DEFENCE,
                        Refit.GRAPPLE,
                        Refit.INTERCOM));
        FxThread.run(() -> console.get(ScreenNavigator.class)
                .offer(plain.withScript(plain.script().withLeg(leg))));
        console.startWatch();
        console.get(ShipHost.class).advance(ShipTime.millis(secondsIn)).join();
        shootUsing(Refit.DECOY);
        shootUsing(Refit.INTERCOM);
        console.get(ShipHost.class).send(new GameMasterCommand.EndWatch(null)).join();
        console.settle();
        camera.step(1);
        FxThread.await("the debrief", () -> console.scene().lookup("#debrief") != null);
        console.press("back");
        console.settle();
    }

    private void shootUsing(Refit refit) {
        console.press("tab-" + Keys.of(refit.station()));
        console.settle();
        console.press("refit-" + Keys.of(refit));
        console.settle();
        camera.step(ScreenshotTaker.SETTLING_FRAMES);
        camera.shoot("refits_" + Keys.of(refit.station()));
    }

    /** Pictures a campaign's opening, its first port, its chart after one leg, and how it ends when bots play the rest. */
    void visitCampaign() {
        CampaignHost campaigns = console.get(CampaignHost.class);
        String id = console.get(SavedCampaigns.class)
                .create("Thursday crew", SEED, WatchDifficulty.EASY, StartingFit.HAULER)
                .join();
        openCampaign(id, "campaign-opening");
        camera.shoot("campaign_opening");
        console.press("opening-dock");
        camera.shoot("campaign_port");
        console.press("open-chart");
        console.press("set-course");
        FxThread.await("the leg", () -> console.scene().lookup("#watch") != null);
        console.get(ShipHost.class)
                .change(leg -> new CrewCommand.HandBack(
                        leg.state().post(Station.ENGINEERING).holder()))
                .join();
        console.get(ShipHost.class).advance(TimeUnit.DAYS.toMillis(1)).join();
        console.settle();
        camera.step(1);
        console.press("debrief-next");
        FxThread.await("the arrival", () -> console.scene().lookup("#campaign-arrival") != null);
        camera.shoot("campaign_arrival");
        console.press("arrival-done");
        if (FxThread.call(() -> console.scene().lookup("#port") != null)) {
            console.press("open-chart");
        }
        camera.shoot("campaign_chart");
        console.press("leave-campaign");
        console.press("open-campaigns");
        FxThread.await("the campaigns", () -> console.scene().lookup("#campaigns") != null);
        camera.shoot("campaigns");
        console.press("back");
        campaigns.playWithBots(id, new CampaignBot(Skill.EXPERT, true)).join();
        openCampaign(id, "ending");
        camera.shoot("campaign_ending");
    }

    private void openCampaign(String id, String firstShown) {
        FxThread.run(() -> console.get(CampaignController.class).playAlone(id));
        FxThread.await(firstShown, () -> console.scene().lookup("#" + firstShown) != null);
    }
}
