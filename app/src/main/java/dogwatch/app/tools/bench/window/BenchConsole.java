package dogwatch.app.tools.bench.window;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.tools.bench.TempDataFolder;
import dogwatch.app.tools.bench.Timings;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FrameWaiter;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.PulseClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.util.Subscription;

/** A console in a real 1920 by 1080 window with software rendering, and a temporary on-disk database. */
public final class BenchConsole implements AutoCloseable {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    /** About as long as a player spends on a screen before pressing anything. */
    static final int READING_FRAMES = 120;

    /** Far enough in for every station to have work, with the first raider on its way. */
    private static final int BUSY_SECONDS = 92;

    final ScriptedConsole puppet;
    private final TempDataFolder folder = TempDataFolder.create();

    /** JavaFX must have been started by {@link #startToolkit}. */
    public BenchConsole(GameRegistry games, Player player) {
        puppet = new ScriptedConsole(Session.open(folder.path(), games), player, PulseClock::new, WIDTH, HEIGHT);
        frameTimes(READING_FRAMES);
    }

    /** Starts JavaFX with software rendering. Call it once per process. */
    public static void startToolkit() {
        System.setProperty("prism.order", "sw");
        FxThread.start();
    }

    /** Begins the hardest scenario at a busy moment, with a fire aboard. */
    void beginBusyWatch() {
        FxThread.run(() -> puppet.get(ScreenNavigator.class)
                .offer(ScenarioReader.shipped(
                        "the-gauntlet", puppet.get(GameRegistry.class).types())));
        beginWatch(BUSY_SECONDS);
        puppet.get(ShipHost.class)
                .send(new GameMasterCommand.StartIncident(
                        Incident.Type.FIRE, Incident.Severity.MAJOR, Compartment.CARGO_HOLD, false))
                .join();
    }

    void beginWatch(int secondsIn) {
        puppet.startWatch();
        puppet.get(ShipHost.class).advance(ShipTime.millis(secondsIn)).join();
    }

    void goTo(Station station) {
        puppet.press("tab-" + Keys.of(station));
        puppet.settle();
        frameTimes(READING_FRAMES);
    }

    void brief(PracticeRun practiceRun) {
        FxThread.run(() -> puppet.get(PracticeGames.class).practise(practiceRun));
        FxThread.await("the briefing", () -> puppet.phase().isPresent());
    }

    void play(PracticeRun practiceRun) {
        brief(practiceRun);
        puppet.press("begin");
        FxThread.await("play", () -> puppet.phase().orElseThrow() == OverlayPhase.PLAYING);
    }

    /** Returns the open match. Call on the FX thread. */
    Match<?, ?, ?> match() {
        return puppet.get(Overlay.class).match().orElseThrow();
    }

    void abort() {
        FxThread.run(() -> match().abort());
        FxThread.await("the result", () -> puppet.phase().orElseThrow() == OverlayPhase.RESULT);
        puppet.settle();
        puppet.press("done");
    }

    /** Times an action until a frame in which the condition holds has been rendered. Both run on the FX thread. */
    double millisUntilDrawn(Runnable action, BooleanSupplier shown) {
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        long start = System.nanoTime();
        FxThread.run(() -> {
            action.run();
            FrameWaiter.onceDrawn(puppet.scene(), shown, () -> drawn.complete(System.nanoTime()));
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
        Subscription counting = FxThread.call(() -> puppet.get(FrameClock.class).onFrame(nanos -> {
            millis.add(Timings.millisIn(nanos));
            if (millis.size() == count
                    || puppet.get(Overlay.class).match().filter(Match::over).isPresent()) {
                full.complete(List.copyOf(millis));
            }
        }));
        List<Double> taken = full.join();
        FxThread.run(counting::unsubscribe);
        return taken;
    }

    @Override
    public void close() {
        FxThread.run(() -> puppet.get(Overlay.class).close());
        puppet.close();
        folder.close();
    }
}
