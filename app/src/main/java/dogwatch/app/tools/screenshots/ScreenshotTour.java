package dogwatch.app.tools.screenshots;

import dogwatch.app.format.UserError;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.campaign.CampaignController;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.PngWriter;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.rules.hands.Job;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.SteppedClock;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.controlsfx.control.NotificationPane;

/** Walks through the main screens with a bot at the controls, and saves a picture of each. */
public final class ScreenshotTour {
    private static final String SCENARIO = "the-gauntlet";

    /** Far enough in for every station to have work, with the first raider on its way. */
    private static final int WATCH_SECONDS = 92;

    /** The fraction of a bot's match that is played before its screenshot is taken. */
    private static final int DEMO_FRAMES = 360;

    private static final double MID_PLAY = 0.4;

    private static final int SETTLING_FRAMES = 120;
    private static final long SEED = 1;
    private static final HandId HAND = HandId.OKAFOR;

    private final List<String> types;
    private final Path folder;
    private final Consumer<Path> saved;
    private final SteppedClock clock = new SteppedClock();
    private final ScriptedConsole console;

    private ScreenshotTour(GameRegistry games, Path folder, int width, int height, Consumer<Path> saved) {
        types = games.types();
        this.folder = folder;
        this.saved = saved;
        FxThread.startHeadless(width, height);
        console = new ScriptedConsole(games, () -> clock, width, height);
    }

    /** Which screenshots to take. Each practice run gives one of its game in mid-play. */
    public record Plan(
            List<PracticeRun> practiceRuns, boolean screensToo, int width, int height, Preferences preferences) {}

    public static void run(GameRegistry games, Plan plan, Path folder, Consumer<Path> saved) {
        ScreenshotTour tour = new ScreenshotTour(games, folder, plan.width(), plan.height(), saved);
        try (ScriptedConsole console = tour.console) {
            tour.adopt(plan.preferences());
            console.settle();
            if (plan.screensToo()) {
                tour.standWatch();
                tour.visitRefits();
            }
            plan.practiceRuns().stream()
                    .filter(console::offers)
                    .forEach(practiceRun -> tour.play(practiceRun, !plan.screensToo()));
            if (plan.screensToo()) {
                tour.visitMenus();
                tour.visitCampaign();
                tour.visitLobby();
            }
        }
    }

    /** Takes what changes the pictures. The window's own settings are left out, as the plan gives the size. */
    private void adopt(Preferences chosen) {
        FxThread.run(() -> {
            console.get(Look.class)
                    .change(usual -> usual.withUiScale(chosen.uiScale()).withColours(chosen.colours()));
            console.get(ScreenNavigator.class).showStart();
        });
    }

    private void standWatch() {
        shoot("start");
        FxThread.run(() -> console.get(ScreenNavigator.class).offer(ScenarioReader.shipped(SCENARIO, types)));
        console.startWatch();
        ShipHost host = console.get(ShipHost.class);
        host.advance(ShipTime.millis(WATCH_SECONDS)).join();
        host.send(new GameMasterCommand.StartIncident(
                        Incident.Type.FIRE, Incident.Severity.MAJOR, Compartment.CARGO_HOLD, false))
                .join();
        for (Station station : Station.values()) {
            console.press("tab-" + Keys.of(station));
            console.settle();
            step(SETTLING_FRAMES);
            shoot(Keys.of(station));
        }
        visitAHand(host);
        visitOtherSeats();
        console.press("tab-" + Keys.of(Station.LIFE_SUPPORT));
        console.settle();
        host.send(new GameMasterCommand.RaiseTask(
                        "", Station.LIFE_SUPPORT, SystemId.HULL, types.get(0), DirectorPlan.USUAL_DIFFICULTY))
                .join();
        List<Task> tasks = host.view().join().state().tasks();
        console.press("play-" + tasks.get(tasks.size() - 1).id());
        console.settle();
        step(2);
        shoot("briefing");
        console.press("begin");
        stepUntil(OverlayPhase.PLAYING);
        console.press("abort");
        shoot("abort");
        console.press("keep-playing");
        finish(Optional.of("result"));
        host.send(new CrewCommand.HandBack(
                        host.view().join().state().post(Station.LIFE_SUPPORT).holder()))
                .join();
        host.advance(TimeUnit.DAYS.toMillis(1)).join();
        console.settle();
        step(1);
        FxThread.await("the debrief", () -> console.scene().lookup("#debrief") != null);
        step(SETTLING_FRAMES);
        shoot("watch_end");
        console.press("back");
        console.settle();
    }

    /** Pictures a hand at a fire with the extinguisher, and then at a repair's chore. */
    private void visitAHand(ShipHost host) {
        console.press("tab-hand");
        console.settle();

        host.send(new GameMasterCommand.RaiseTask(
                        "", Station.SENSORS, SystemId.POWER_GRID, null, DirectorPlan.USUAL_DIFFICULTY))
                .join();
        host.send(new GameMasterCommand.StartIncident(
                        Incident.Type.FIRE, Incident.Severity.MODERATE, Compartment.PUMP_ROOM, false))
                .join();
        followJob(host, Job.Kind.FIRE, view -> view.doing() == HandView.Doing.SPRAYING);
        shoot("hand");
        followJob(host, Job.Kind.REPAIR, view -> view.chore() != null);
        shoot("hand_chore");
    }

    /** Takes the steps of the first job of that kind, and knocks on any door in the way, until the view is as wanted. */
    private void followJob(ShipHost host, Job.Kind kind, Predicate<HandView> wanted) {
        for (int second = 0; second < WATCH_SECONDS; second++) {
            HandView view = HandViews.of(host.view().join().state(), HAND);
            if (wanted.test(view)) {
                break;
            }
            view.jobs().stream()
                    .filter(job -> job.type() == kind)
                    .findFirst()
                    .map(HandView.JobLine::command)
                    .or(() -> Optional.ofNullable(
                            view.action(HandView.ActionKind.KNOCK).command()))
                    .ifPresent(command -> host.send(command).join());
            host.advance(ShipTime.millis(1)).join();
            console.settle();
            step(SETTLING_FRAMES / 4);
        }
        console.settle();
        step(SETTLING_FRAMES / 2);
    }

    /** Hosts a watch on this machine alone, to picture its lobby. */
    private void visitLobby() {
        console.get(PlayerRecords.class).keepPlayerName("You").join();
        FxThread.run(console.get(ScreenNavigator.class)::showStart);
        List.of("open-host", "host-single", "begin-scenario").forEach(console::press);
        FxThread.await("the lobby", () -> console.scene().lookup("#lobby") != null);
        shoot("lobby");
        FxThread.run(console.get(JoinController.class)::leave);
        FxThread.await("the host to stop", () -> console.scene().lookup("#lobby") == null);
    }

    private void visitOtherSeats() {
        console.tap(KeyControl.VIEWSCREEN);
        Stage projector =
                FxThread.call(() -> console.get(ViewscreenWindow.class).window().orElseThrow());
        FxThread.run(() -> console.get(ViewscreenWindow.class)
                .resize(console.scene().getWidth(), console.scene().getHeight()));
        step(SETTLING_FRAMES);
        FxThread.run(() -> projector.getScene().snapshot(null));
        FxThread.await("the viewscreen's art", console.get(ViewscreenWindow.class)::baked);
        shoot("viewscreen", projector.getScene());
        console.tap(KeyControl.VIEWSCREEN);
        console.tap(KeyControl.GAME_MASTER);
        console.press("page-ship");
        shoot("game_master");
        console.press("page-story");
        shoot("game_master_story");
        console.press("master-back");
    }

    private void play(PracticeRun practiceRun, boolean cardsToo) {
        String type = practiceRun.game().info().type();
        Simulation rehearsal = new Simulation(
                practiceRun.difficulty(),
                practiceRun.modifiers(),
                Skill.EXPERT,
                Skill.opponentAt(practiceRun.difficulty()),
                practiceRun.seed().orElse(SEED),
                1);
        int length = rehearsal.match(practiceRun.game(), 0).runToEnd().tick();
        FxThread.run(() -> console.get(PracticeGames.class).practise(practiceRun));
        if (cardsToo) {
            step(DEMO_FRAMES);
            shoot(type + "_briefing");
        }
        console.press("begin");
        stepUntil(OverlayPhase.PLAYING);
        step((int) (length * MID_PLAY));
        shoot(type);
        if (!cardsToo && !practiceRun.game().info().definition().venue().onWatch()) {
            // The rest of a long game would only cost time.
            FxThread.run(() -> console.get(Overlay.class).match().ifPresent(Match::abort));
        }
        finish(cardsToo ? Optional.of(type + "_result") : Optional.empty());
    }

    private void finish(Optional<String> picture) {
        stepUntil(OverlayPhase.RESULT);
        console.settle();
        step(SETTLING_FRAMES);
        picture.ifPresent(this::shoot);
        console.press("done");
    }

    private void visitMenus() {
        for (String screen : List.of("scenarios", "join", "practice", "deck", "logbook", "settings")) {
            console.press("open-" + screen);
            FxThread.await(screen, () -> console.scene().lookup("#" + screen) != null);
            shoot(screen);
            console.press("back");
        }
        console.press("open-logbook");
        console.press("logbook-results");
        shoot("history");
        console.press("back");
        console.press("open-campaigns");
        FxThread.await("the new campaign", () -> console.scene().lookup("#new-campaign") != null);
        shoot("campaign_new");
        console.press("back");
    }

    /** Pictures a ship with a full set of refits, some of them in use. */
    private void visitRefits() {
        Scenario plain = ScenarioReader.shipped(SCENARIO, types);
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
        console.get(ShipHost.class).advance(ShipTime.millis(WATCH_SECONDS)).join();
        shootUsing(Refit.DECOY);
        shootUsing(Refit.INTERCOM);
        console.get(ShipHost.class).send(new GameMasterCommand.EndWatch(null)).join();
        console.settle();
        step(1);
        FxThread.await("the debrief", () -> console.scene().lookup("#debrief") != null);
        console.press("back");
        console.settle();
    }

    /** Pictures a campaign's opening, its first port, its chart after one leg, and how it ends when bots play the rest. */
    private void visitCampaign() {
        CampaignHost campaigns = console.get(CampaignHost.class);
        String id = console.get(SavedCampaigns.class)
                .create("Thursday crew", SEED, WatchDifficulty.EASY, StartingFit.HAULER)
                .join();
        openCampaign(id, "campaign-opening");
        shoot("campaign_opening");
        console.press("opening-dock");
        shoot("campaign_port");
        console.press("open-chart");
        console.press("set-course");
        FxThread.await("the leg", () -> console.scene().lookup("#watch") != null);
        console.get(ShipHost.class)
                .change(leg -> new CrewCommand.HandBack(
                        leg.state().post(Station.ENGINEERING).holder()))
                .join();
        console.get(ShipHost.class).advance(TimeUnit.DAYS.toMillis(1)).join();
        console.settle();
        step(1);
        console.press("debrief-next");
        FxThread.await("the arrival", () -> console.scene().lookup("#campaign-arrival") != null);
        shoot("campaign_arrival");
        console.press("arrival-done");
        if (FxThread.call(() -> console.scene().lookup("#port") != null)) {
            console.press("open-chart");
        }
        shoot("campaign_chart");
        console.press("leave-campaign");
        console.press("open-campaigns");
        FxThread.await("the campaigns", () -> console.scene().lookup("#campaigns") != null);
        shoot("campaigns");
        console.press("back");
        campaigns.playWithBots(id, new CampaignBot(Skill.EXPERT, true)).join();
        openCampaign(id, "ending");
        shoot("campaign_ending");
    }

    private void openCampaign(String id, String firstShown) {
        FxThread.run(() -> console.get(CampaignController.class).playAlone(id));
        FxThread.await(firstShown, () -> console.scene().lookup("#" + firstShown) != null);
    }

    private void shootUsing(Refit refit) {
        console.press("tab-" + Keys.of(refit.station()));
        console.settle();
        console.press("refit-" + Keys.of(refit));
        console.settle();
        step(SETTLING_FRAMES);
        shoot("refits_" + Keys.of(refit.station()));
    }

    private void step(int frames) {
        FxThread.run(() -> clock.step(frames));
    }

    private void stepUntil(OverlayPhase phase) {
        FxThread.await(Keys.of(phase), () -> {
            for (int frame = 0; frame < Ticks.PER_SECOND && now() != phase; frame++) {
                clock.step(1);
            }
            return now() == phase;
        });
    }

    private OverlayPhase now() {
        return console.phase()
                .orElseThrow(() -> new UserError(
                        "A game failed while it was being pictured. Its log is in " + Session.THROWAWAY_LOGS + "."));
    }

    /** A player's next key would dismiss a notice, but the tour presses buttons without keys. */
    private void hideNotice() {
        NotificationPane notices =
                FxThread.call(() -> (NotificationPane) console.scene().lookup("#notices"));
        FxThread.run(notices::hide);
        FxThread.await(
                "the notice to go",
                () -> notices.lookupAll(".notification-bar").stream()
                        .allMatch(
                                bar -> !bar.isVisible() || bar.getLayoutBounds().getHeight() == 0));
    }

    private void shoot(String name) {
        shoot(name, console.scene());
    }

    private void shoot(String name, Scene scene) {
        // Lay the scene out first, so that art is rendered at the right scale.
        FxThread.run(() -> scene.snapshot(null));
        console.settle();
        hideNotice();
        // A card slides in by the real clock, which the tour does not step.
        FxThread.await(
                "the cards to slide in",
                () -> scene.getRoot().lookupAll(".card").stream().allMatch(card -> card.getTranslateX() == 0));
        Path file = folder.resolve(name + ".png");
        PngWriter.save(FxThread.call(() -> scene.snapshot(null)), file);
        saved.accept(file);
    }
}
