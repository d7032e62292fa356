package dogwatch.app.tools.bench.window;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.tools.bench.TempDataFolder;
import dogwatch.app.tools.bench.Timings;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.campaign.CampaignController;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FrameWaiter;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.PulseClock;
import dogwatch.styles.sound.LineMixer;
import dogwatch.styles.sound.SoundMixer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.util.Subscription;

/** A console in a real 1920 by 1080 window with software rendering, sound and a temporary on-disk database. */
public final class BenchConsole implements AutoCloseable {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    /** About as long as a player spends on a screen before pressing anything. */
    static final int READING_FRAMES = 120;

    /** Far enough in for every station to have work, with the first raider on its way. */
    private static final int BUSY_SECONDS = 92;

    /** One mixer serves every console of the run, as its threads last as long as the process. */
    private static final SoundMixer MIXER = LineMixer.onDefaultDevice();

    final ScriptedConsole console;
    private final TempDataFolder folder = TempDataFolder.create();

    /** JavaFX must have been started by {@link #startToolkit}. */
    public BenchConsole(GameRegistry games, Player player) {
        console =
                new ScriptedConsole(Session.open(folder.path(), games), player, PulseClock::new, WIDTH, HEIGHT, MIXER);
        frameTimes(READING_FRAMES);
    }

    /** Starts JavaFX with software rendering. Call it once per process. */
    public static void startToolkit() {
        System.setProperty("prism.order", "sw");
        FxThread.start();
    }

    /** Begins the hardest scenario at a busy moment, with a fire aboard. */
    void beginBusyWatch() {
        FxThread.run(() -> console.get(ScreenNavigator.class)
                .offer(ScenarioReader.shipped(
                        "the-gauntlet", console.get(GameRegistry.class).types())));
        beginWatch(BUSY_SECONDS);
        console.get(ShipHost.class)
                .send(new GameMasterCommand.StartIncident(
                        Incident.Type.FIRE, Incident.Severity.MAJOR, Compartment.CARGO_HOLD, false))
                .join();
    }

    void beginWatch(int secondsIn) {
        console.startWatch();
        console.get(ShipHost.class).advance(ShipTime.millis(secondsIn)).join();
    }

    /** Returns whether a sound device is playing what the consoles mix. */
    static boolean audible() {
        return MIXER.audible();
    }

    /** Begins a campaign alone, and goes to its first port. */
    void openCampaign(long seed) {
        String id = console.get(SavedCampaigns.class)
                .create("Bench", seed, WatchDifficulty.EASY, StartingFit.HAULER)
                .join();
        FxThread.run(() -> console.get(CampaignController.class).playAlone(id));
        console.press("opening-dock");
        console.settle();
    }

    void goTo(Station station) {
        goTo(Keys.of(station));
    }

    void goTo(String tab) {
        console.press("tab-" + tab);
        console.settle();
        frameTimes(READING_FRAMES);
    }

    void brief(PracticeRun practiceRun) {
        FxThread.run(() -> console.get(PracticeGames.class).practise(practiceRun));
        FxThread.await("the briefing", () -> console.phase().isPresent());
    }

    void play(PracticeRun practiceRun) {
        brief(practiceRun);
        console.press("begin");
        FxThread.await("play", () -> console.phase().orElseThrow() == OverlayPhase.PLAYING);
    }

    /** Returns the open match. Call on the FX thread. */
    Match<?, ?, ?> match() {
        return console.get(Overlay.class).match().orElseThrow();
    }

    void abort() {
        FxThread.run(() -> match().abort());
        FxThread.await("the result", () -> console.phase().orElseThrow() == OverlayPhase.RESULT);
        console.settle();
        console.press("done");
    }

    /** Times an action until a frame in which the condition holds has been rendered. Both run on the FX thread. */
    double millisUntilDrawn(Runnable action, BooleanSupplier shown) {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        long start = System.nanoTime();
        FxThread.run(() -> {
            action.run();
            FrameWaiter.onceDrawn(console.scene(), shown, () -> drawn.complete(System.nanoTime()));
        });
        return Timings.millisIn(drawn.orTimeout(1, TimeUnit.MINUTES).join() - start);
    }

    /**
     * Returns the times of the next frames, or of fewer if a match ends. They include rendering, because JavaFX starts
     * no frame until the last one is drawn.
     */
    List<Double> frameTimes(int count) {
        List<Double> millis = new ArrayList<>();
        CompletableFuture<List<Double>> full = new CompletableFuture<>();
        Subscription counting =
                FxThread.call(() -> console.get(FrameClock.class).onFrame(nanos -> {
                    millis.add(Timings.millisIn(nanos));
                    if (millis.size() == count
                            || console.get(Overlay.class)
                                    .match()
                                    .filter(Match::over)
                                    .isPresent()) {
                        full.complete(List.copyOf(millis));
                    }
                }));
        List<Double> taken = full.join();
        FxThread.run(counting::unsubscribe);
        return taken;
    }

    @Override
    public void close() {
        FxThread.run(() -> console.get(Overlay.class).close());
        console.close();
        folder.close();
    }
}
