package dogwatch.app.ui;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.gamepad.JamepadPort;
import dogwatch.app.host.Seeds;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.plugins.PlayableGames;
import dogwatch.app.plugins.PluginProblem;
import dogwatch.app.store.SettingsFile;
import dogwatch.app.tools.bench.LaunchBench;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.menu.PluginNotice;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.settings.SettingsSaver;
import dogwatch.app.ui.songs.SongLibrary;
import dogwatch.app.ui.watch.ViewscreenWindow;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.Gamepads;
import dogwatch.app.ui.window.WindowIcon;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.scenario.Scenario;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.motion.PulseClock;
import dogwatch.styles.sound.LineMixer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Opens the window and the session in parallel, then shows the console in that window. Each call blocks until the
 * player closes the window.
 */
public final class Desktop {

    private final Path dataFolder;
    private final @Nullable Scenario scenario;
    private final Supplier<Session> sessions;
    private final Supplier<List<PluginProblem>> skipped;
    private CompletableFuture<MainWindow> window =
            CompletableFuture.failedFuture(new IllegalStateException("Not opened"));

    /**
     * The scenario is the one that "Start watch" begins; if null, it is the next one not yet won. The data folder's
     * settings are read even if the session cannot use the folder, but are then never written.
     */
    public Desktop(
            Path dataFolder,
            @Nullable Scenario scenario,
            Supplier<Session> sessions,
            Supplier<List<PluginProblem>> skipped) {
        this.dataFolder = dataFolder;
        this.scenario = scenario;
        this.sessions = sessions;
        this.skipped = skipped;
    }

    public void openAtStart() {
        open(injector -> injector.getInstance(ScreenNavigator.class).showStart());
    }

    public void openJoining(String address, String code, Optional<CrewSeat> seat) {
        open(injector -> injector.getInstance(JoinController.class).join(address, code, seat));
    }

    /** Goes straight into a practice run. {@code songs} is told about the run's song, if that came from a file. */
    public void openAt(PracticeRun practiceRun, Consumer<SongLibrary> songs) {
        open(injector -> {
            songs.accept(injector.getInstance(SongLibrary.class));
            injector.getInstance(ScreenNavigator.class).practiceAt(practiceRun);
            if (injector.getInstance(GameRegistry.class).all().contains(practiceRun.game())) {
                injector.getInstance(PracticeGames.class).practise(practiceRun);
            }
        });
    }

    public void openAt(RecordedMatch<?, ?, ?> recorded) {
        open(injector -> injector.getInstance(PracticeGames.class).watch(recorded, window.join()::close));
    }

    /** Shows why the console could not be opened, if a window is open, and waits until it is closed. */
    public void explain(String why, Optional<Duration> atMost) {
        MainWindow open = window.exceptionally(failure -> null).join();
        if (open != null && !open.closed().isDone()) {
            FxThread.run(() -> open.explain(why, atMost));
            open.closed().join();
        }
    }

    /** Asks whether to restore a backup, and waits for the answer. A refusal closes the window. */
    public boolean offerBackup(String offer, Optional<Duration> atMost) {
        MainWindow open = window.exceptionally(failure -> null).join();
        return open != null
                && FxThread.call(() -> open.offerBackup(offer, atMost)).join();
    }

    private void open(Consumer<Injector> firstScreen) {
        CompletableFuture<Preferences> kept = new CompletableFuture<>();
        AtomicBoolean voyageOpen = new AtomicBoolean();
        CompletableFuture<Look> looks =
                CompletableFuture.supplyAsync(() -> startToolkit(kept), Desktop::onItsOwnThread);
        window = looks.thenApplyAsync(look -> MainWindow.prepare(look, voyageOpen::get), Desktop::onItsOwnThread);
        kept.complete(new SettingsFile(dataFolder).peek());
        try (Session session = sessions.get()) {
            voyageOpen.set(true);
            Look look = looks.join();
            PlayableGames playable = playable(session.games(), look);
            Injector injector = Guice.createInjector(
                    playable.over(session),
                    new ConsoleModule(look, new PulseClock(), playable.views(), Player.HUMAN, Seeds::fresh));
            // This makes Guice resolve the screens' bindings here, while the FX thread is busy with the window.
            injector.getBinding(ScreenNavigator.class);
            MainWindow shown = window.join();
            Runnable keepSettings = settingsKeeping(session, injector);
            FxThread.run(() -> {
                if (shown.closed().isDone()) {
                    return;
                }
                Console console = injector.getInstance(Console.class);
                Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> console.showError(failure));
                keepSettings.run();
                shown.handTo(
                        console,
                        () -> onceShown(console, session, injector),
                        injector.getInstance(ViewscreenWindow.class)::close);
                if (scenario != null) {
                    injector.getInstance(ScreenNavigator.class).offer(scenario);
                }
                firstScreen.accept(injector);
                injector.getInstance(PluginNotice.class)
                        .show(Stream.concat(skipped.get().stream(), playable.skipped().stream())
                                .toList());
            });
            shown.closed().join();
            // A failure is ignored: there may be no active watch, and an active one was saved a few seconds ago.
            injector.getInstance(ShipHost.class)
                    .save()
                    .exceptionally(failure -> null)
                    .join();
        }
    }

    private static void onItsOwnThread(Runnable work) {
        new Thread(work, "window").start();
    }

    private static Look startToolkit(CompletableFuture<Preferences> kept) {
        FxThread.start();
        return Look.create(LineMixer.onDefaultDevice(), kept.join());
    }

    private static PlayableGames playable(GameRegistry games, Look look) {
        return PlayableGames.needsTheFxThread(games)
                ? FxThread.call(() -> PlayableGames.of(games, look))
                : PlayableGames.of(games, look);
    }

    /** Reads the settings file, as the session holds the folder, and returns the work left for the FX thread. */
    private static Runnable settingsKeeping(Session session, Injector injector) {
        if (session.folder().isEmpty()) {
            return () -> {};
        }
        SettingsFile file = new SettingsFile(session.folder().get());
        SettingsFile.Found found = file.open();
        return () -> injector.getInstance(SettingsSaver.class).keepIn(file, found);
    }

    private static void onceShown(Console console, Session session, Injector injector) {
        if (System.getenv(LaunchBench.TIMED) == null) {
            warmUp(session, injector);
            return;
        }
        System.out.println("drawn");
        console.requestQuit();
    }

    /** Does the start-up work that can wait until the first screen is shown. */
    private static void warmUp(Session session, Injector injector) {
        new WindowIcon(injector.getInstance(Look.class)).install();
        injector.getInstance(GameWarmUp.class).begin(ClassArchive::makeIfAsked);
        session.beforeClosing(
                injector.getInstance(Gamepads.class).watch(() -> new JamepadPort(session.folder()))::close);
    }
}
