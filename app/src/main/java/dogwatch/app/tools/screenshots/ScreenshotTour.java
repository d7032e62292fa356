package dogwatch.app.tools.screenshots;

import dogwatch.app.format.UserError;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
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
import dogwatch.sim.ship.model.Task;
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
import javafx.stage.Stage;

/** Walks through the main screens with a bot at the controls, and saves a picture of each. */
public final class ScreenshotTour {
    private static final String SCENARIO = "the-gauntlet";

    /** Far enough in for every station to have work, with the first raider on its way. */
    private static final int WATCH_SECONDS = 92;

    private static final int DEMO_FRAMES = 360;

    /** The fraction of a bot's match that is played before its screenshot is taken. */
    private static final double MID_PLAY = 0.4;

    private static final long SEED = 1;
    private static final HandId HAND = HandId.OKAFOR;

    private final List<String> types;

    private final SteppedClock clock = new SteppedClock();
    private final ScriptedConsole console;
    private final ScreenshotTaker camera;

    private ScreenshotTour(GameRegistry games, Path folder, int width, int height, Consumer<Path> saved) {
        types = games.types();

        FxThread.startHeadless(width, height);
        console = new ScriptedConsole(games, () -> clock, width, height);
        camera = new ScreenshotTaker(console, clock, folder, saved);
    }

    /** Which screenshots to take. Each practice run gives one of its game in mid-play. */
    public record Plan(
            List<PracticeRun> practiceRuns, boolean screensToo, int width, int height, Preferences preferences) {}

    public static void run(GameRegistry games, Plan plan, Path folder, Consumer<Path> saved) {
        ScreenshotTour tour = new ScreenshotTour(games, folder, plan.width(), plan.height(), saved);
        try (ScriptedConsole console = tour.console) {
            CampaignTour campaigns = new CampaignTour(console, tour.camera);
            tour.adopt(plan.preferences());
            console.settle();
            if (plan.screensToo()) {
                tour.standWatch();
                campaigns.visitRefits(ScenarioReader.shipped(SCENARIO, games.types()), WATCH_SECONDS);
            }
            plan.practiceRuns().stream()
                    .filter(console::offers)
                    .forEach(practiceRun -> tour.play(practiceRun, !plan.screensToo()));
            if (plan.screensToo()) {
                tour.visitMenus();
                campaigns.visitCampaign();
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
        camera.shoot("start");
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
            camera.step(ScreenshotTaker.SETTLING_FRAMES);
            camera.shoot(Keys.of(station));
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
        camera.step(2);
        camera.shoot("briefing");
        console.press("begin");
        stepUntil(OverlayPhase.PLAYING);
        console.press("abort");
        camera.shoot("abort");
        console.press("keep-playing");
        finish(Optional.of("result"));
        host.send(new CrewCommand.HandBack(
                        host.view().join().state().post(Station.LIFE_SUPPORT).holder()))
                .join();
        host.advance(TimeUnit.DAYS.toMillis(1)).join();
        console.settle();
        camera.step(1);
        FxThread.await("the debrief", () -> console.scene().lookup("#debrief") != null);
        camera.step(ScreenshotTaker.SETTLING_FRAMES);
        camera.shoot("watch_end");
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
        camera.shoot("hand");
        followJob(host, Job.Kind.REPAIR, view -> view.chore() != null);
        camera.shoot("hand_chore");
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
            camera.step(ScreenshotTaker.SETTLING_FRAMES / 4);
        }
        console.settle();
        camera.step(ScreenshotTaker.SETTLING_FRAMES / 2);
    }

    /** Hosts a watch on this machine alone, to picture its lobby. */
    private void visitLobby() {
        console.get(PlayerRecords.class).keepPlayerName("You").join();
        FxThread.run(console.get(ScreenNavigator.class)::showStart);
        List.of("open-host", "host-single", "begin-scenario").forEach(console::press);
        FxThread.await("the lobby", () -> console.scene().lookup("#lobby") != null);
        camera.shoot("lobby");
        FxThread.run(console.get(JoinController.class)::leave);
        FxThread.await("the host to stop", () -> console.scene().lookup("#lobby") == null);
    }

    private void visitOtherSeats() {
        console.tap(KeyControl.VIEWSCREEN);
        Stage projector =
                FxThread.call(() -> console.get(ViewscreenWindow.class).window().orElseThrow());
        FxThread.run(() -> console.get(ViewscreenWindow.class)
                .resize(console.scene().getWidth(), console.scene().getHeight()));
        camera.step(ScreenshotTaker.SETTLING_FRAMES);
        FxThread.run(() -> projector.getScene().snapshot(null));
        FxThread.await("the viewscreen's art", console.get(ViewscreenWindow.class)::baked);
        camera.shoot("viewscreen", projector.getScene());
        console.tap(KeyControl.VIEWSCREEN);
        console.tap(KeyControl.GAME_MASTER);
        console.press("page-ship");
        camera.shoot("game_master");
        console.press("page-story");
        camera.shoot("game_master_story");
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
            camera.step(DEMO_FRAMES);
            camera.shoot(type + "_briefing");
        }
        console.press("begin");
        stepUntil(OverlayPhase.PLAYING);
        camera.step((int) (length * MID_PLAY));
        camera.shoot(type);
        if (!cardsToo && !practiceRun.game().info().definition().venue().onWatch()) {
            // The rest of a long game would only cost time.
            FxThread.run(() -> console.get(Overlay.class).match().ifPresent(Match::abort));
        }
        finish(cardsToo ? Optional.of(type + "_result") : Optional.empty());
    }

    private void finish(Optional<String> picture) {
        stepUntil(OverlayPhase.RESULT);
        console.settle();
        camera.step(ScreenshotTaker.SETTLING_FRAMES);
        picture.ifPresent(camera::shoot);
        console.press("done");
    }

    private void visitMenus() {
        for (String screen : List.of("scenarios", "join", "practice", "deck", "logbook", "settings")) {
            console.press("open-" + screen);
            FxThread.await(screen, () -> console.scene().lookup("#" + screen) != null);
            camera.shoot(screen);
            console.press("back");
        }
        console.press("open-logbook");
        console.press("logbook-results");
        camera.shoot("history");
        console.press("back");
        console.press("open-campaigns");
        FxThread.await("the new campaign", () -> console.scene().lookup("#new-campaign") != null);
        camera.shoot("campaign_new");
        console.press("back");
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
}
