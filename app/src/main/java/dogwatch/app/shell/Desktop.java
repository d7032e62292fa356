package dogwatch.app.shell;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.RecordedMatch;
import dogwatch.app.gamepad.JamepadPort;
import dogwatch.app.host.Seeds;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.plugins.Playable;
import dogwatch.app.plugins.Problem;
import dogwatch.app.store.SettingsFile;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.ship.Scenario;
import dogwatch.styles.Look;
import dogwatch.styles.motion.PulseClock;
import dogwatch.styles.sound.LineMixer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Opens the console in a real window. Each call blocks until the player closes it. */
public final class Desktop {

    private final Session session;
    private final @Nullable Scenario scenario;
    private final List<Problem> skipped;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    /** The scenario is what "Start watch" begins; without one, the next that has not been won. */
    public Desktop(Session session, @Nullable Scenario scenario, List<Problem> skipped) {
        this.skipped = skipped;
        this.session = session;
        this.scenario = scenario;
    }

    public void openAtStart() {
        open(injector -> injector.getInstance(Screens.class).start());
    }

    public void openJoining(String address, String code, Optional<Station> station) {
        open(injector -> injector.getInstance(Joining.class).join(address, code, station));
    }

    public void openAt(Drill drill) {
        open(injector -> {
            injector.getInstance(Screens.class).practice();
            if (injector.getInstance(GameRegistry.class).all().contains(drill.game())) {
                injector.getInstance(Drills.class).practise(drill);
            }
        });
    }

    public void openAt(RecordedMatch<?, ?, ?> recorded) {
        open(injector -> injector.getInstance(Drills.class).watch(recorded, () -> closed.complete(null)));
    }

    private void open(Consumer<Injector> firstScreen) {
        FxThread.start();
        Optional<SettingsFile> settings = session.folder().map(SettingsFile::new);
        SettingsFile.Found found = settings.map(SettingsFile::open).orElseGet(SettingsFile.Found.Nothing::new);
        Look look = Look.create(LineMixer.onDefaultDevice(), SettingsKeeper.first(found));

        Playable playable = FxThread.call(() -> Playable.of(session.games(), look));
        Injector injector = FxThread.call(() -> Guice.createInjector(
                playable.over(session),
                new ConsoleModule(look, new PulseClock(), playable.views(), Player.HUMAN, Seeds::fresh)));

        FxThread.run(() -> {
            Console console = injector.getInstance(Console.class);
            Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> console.tell(failure));
            settings.ifPresent(
                    file -> injector.getInstance(SettingsKeeper.class).keepIn(file, found));
            showWindow(console, look, injector.getInstance(ViewscreenWindow.class));
            if (scenario != null) {
                injector.getInstance(Screens.class).offer(scenario);
            }
            firstScreen.accept(injector);
            injector.getInstance(PluginNotice.class)
                    .show(Stream.concat(skipped.stream(), playable.skipped().stream())
                            .toList());
            injector.getInstance(Rehearsal.class).begin();
            session.beforeClosing(
                    injector.getInstance(Gamepads.class).watch(() -> new JamepadPort(session.folder()))::close);
        });
        closed.join();
        // No watch may be under way, and one that is has been saved within the last few seconds anyway.
        injector.getInstance(ShipHost.class)
                .save()
                .exceptionally(failure -> null)
                .join();
    }

    private void showWindow(Console console, Look look, ViewscreenWindow viewscreen) {
        Stage stage = new Stage();

        console.attach(stage, () -> {
            viewscreen.close();
            stage.hide();
            closed.complete(null);
        });
        WindowPlacer.manage(stage, look);
        stage.show();
    }
}
