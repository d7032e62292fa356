package dogwatch.app.tools.screenshots;

import dogwatch.app.format.UserError;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.PngWriter;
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
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.SteppedClock;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** Walks through the main screens with a bot at the controls, and saves a picture of each. */
public final class ScreenshotTour {
    private static final String SCENARIO = "the-gauntlet";

    /** Far enough in for every station to have work, with the first raider on its way. */
    private static final int WATCH_SECONDS = 92;

    /** The fraction of a bot's match that is played before its screenshot is taken. */
    private static final double MID_PLAY = 0.4;

    private static final int SETTLING_FRAMES = 120;
    private static final long SEED = 1;

    private final List<String> types;
    private final Path folder;
    private final Consumer<Path> saved;
    private final SteppedClock clock = new SteppedClock();
    private final ScriptedConsole puppet;

    private ScreenshotTour(GameRegistry games, Path folder, int width, int height, Consumer<Path> saved) {
        types = games.types();
        this.folder = folder;
        this.saved = saved;
        FxThread.startHeadless(width, height);
        puppet = new ScriptedConsole(games, () -> clock, width, height);
    }

    /** Which screenshots to take. Each practice run gives one of its game in mid-play. */
    public record Plan(List<PracticeRun> drills, boolean screensToo, int width, int height) {}

    public static void run(GameRegistry games, Plan plan, Path folder, Consumer<Path> saved) {
        ScreenshotTour tour = new ScreenshotTour(games, folder, plan.width(), plan.height(), saved);
        try (ScriptedConsole puppet = tour.puppet) {
            puppet.settle();
            if (plan.screensToo()) {
                tour.standWatch();
            }
            plan.drills().stream()
                    .filter(puppet::offers)
                    .forEach(practiceRun -> tour.play(practiceRun, !plan.screensToo()));
            if (plan.screensToo()) {
                tour.visitMenus();
            }
        }
    }

    private void standWatch() {
        shoot("start");
        FxThread.run(() -> puppet.get(ScreenNavigator.class).offer(ScenarioReader.shipped(SCENARIO, types)));
        puppet.press("start-watch");
        FxThread.await("the watch", () -> puppet.scene().lookup("#watch") != null);
        ShipHost host = puppet.get(ShipHost.class);
        host.advance(ShipTime.millis(WATCH_SECONDS)).join();
        host.send(new GameMasterCommand.StartIncident(
                        Incident.Type.FIRE, Incident.Severity.MAJOR, Compartment.CARGO_HOLD, false))
                .join();
        for (Station station : Station.values()) {
            puppet.press("tab-" + Keys.of(station));
            puppet.settle();
            step(SETTLING_FRAMES);
            shoot(Keys.of(station));
        }
        visitOtherSeats();
        host.send(new GameMasterCommand.RaiseTask(
                        "", Station.LIFE_SUPPORT, SystemId.HULL, types.get(0), DirectorPlan.USUAL_DIFFICULTY))
                .join();
        List<Task> tasks = host.view().join().state().tasks();
        puppet.press("play-" + tasks.get(tasks.size() - 1).id());
        puppet.settle();
        step(2);
        shoot("briefing");
        puppet.press("begin");
        stepUntil(OverlayPhase.PLAYING);
        puppet.press("abort");
        shoot("abort");
        puppet.press("keep-playing");
        finish(Optional.of("result"));
        host.send(new CrewCommand.HandBack(
                        host.view().join().state().post(Station.LIFE_SUPPORT).holder()))
                .join();
        host.advance(TimeUnit.DAYS.toMillis(1)).join();
        puppet.settle();
        step(1);
        FxThread.await("the debrief", () -> puppet.scene().lookup("#debrief") != null);
        step(SETTLING_FRAMES);
        shoot("watch_end");
        puppet.press("back");
        puppet.settle();
    }

    private void visitOtherSeats() {
        puppet.tap(KeyControl.VIEWSCREEN);
        Stage projector =
                FxThread.call(() -> puppet.get(ViewscreenWindow.class).window().orElseThrow());
        FxThread.run(() -> {
            projector.setWidth(puppet.scene().getWidth());
            projector.setHeight(puppet.scene().getHeight());
        });
        step(SETTLING_FRAMES);
        FxThread.run(() -> projector.getScene().snapshot(null));
        FxThread.await("the viewscreen's art", puppet.get(ViewscreenWindow.class)::baked);
        shoot("viewscreen", projector.getScene());
        puppet.tap(KeyControl.VIEWSCREEN);
        puppet.tap(KeyControl.GAME_MASTER);
        shoot("game_master");
        puppet.press("master-back");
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
        FxThread.run(() -> puppet.get(PracticeGames.class).practise(practiceRun));
        if (cardsToo) {
            step(2);
            shoot(type + "_briefing");
        }
        puppet.press("begin");
        stepUntil(OverlayPhase.PLAYING);
        step((int) (length * MID_PLAY));
        shoot(type);
        if (!cardsToo && !practiceRun.game().info().definition().venue().onWatch()) {
            // The rest of a long game would only cost time.
            FxThread.run(() -> puppet.get(Overlay.class).match().ifPresent(Match::abort));
        }
        finish(cardsToo ? Optional.of(type + "_result") : Optional.empty());
    }

    private void finish(Optional<String> picture) {
        stepUntil(OverlayPhase.RESULT);
        puppet.settle();
        step(SETTLING_FRAMES);
        picture.ifPresent(this::shoot);
        puppet.press("done");
    }

    private void visitMenus() {
        for (String screen : List.of("scenarios", "join", "practice", "deck", "history", "settings")) {
            puppet.press("open-" + screen);
            FxThread.await(screen, () -> puppet.scene().lookup("#" + screen) != null);
            shoot(screen);
            puppet.press("back");
        }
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
        return puppet.phase()
                .orElseThrow(() -> new UserError(
                        "A game failed while it was being pictured. Its log is in " + Session.THROWAWAY_LOGS + "."));
    }

    private void shoot(String name) {
        shoot(name, puppet.scene());
    }

    private void shoot(String name, Scene scene) {
        // Lay the scene out first, so that art is rendered at the right scale.
        FxThread.run(() -> scene.snapshot(null));
        puppet.settle();
        Path file = folder.resolve(name + ".png");
        PngWriter.save(FxThread.call(() -> scene.snapshot(null)), file);
        saved.accept(file);
    }
}
