package dogwatch.app.shell;

import com.google.inject.Provider;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The ways between the console's screens. */
@Singleton
public final class Screens {
    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final ShipHost host;
    private final Logbook logbook;
    private final Provider<SettingsScreen> settingsScreens;
    private final GameRegistry games;
    private final FilePicker files;
    private final Provider<SoloWatches> solo;
    private final Provider<Joining> joining;
    private final Provider<PracticeScreen> practiceScreens;
    private final Provider<HistoryScreen> historyScreens;
    private @Nullable Scenario asked;

    @Inject
    Screens(
            Console console,
            Look look,
            FrameClock clock,
            ShipHost host,
            Logbook logbook,
            GameRegistry games,
            FilePicker files,
            Provider<SoloWatches> solo,
            Provider<Joining> joining,
            Provider<PracticeScreen> practiceScreens,
            Provider<HistoryScreen> historyScreens,
            Provider<SettingsScreen> settingsScreens) {
        this.settingsScreens = settingsScreens;
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.host = host;
        this.logbook = logbook;
        this.games = games;
        this.files = files;
        this.solo = solo;
        this.joining = joining;
        this.practiceScreens = practiceScreens;
        this.historyScreens = historyScreens;
    }

    /** Sets what "Start watch" begins, in place of the next one that has not been won. */
    public void offer(Scenario next) {
        asked = next;
    }

    public void start() {
        console.after(host.latest(), latest -> showStart(latest.map(WatchTable.Saved::ship)), failure -> {
            showStart(Optional.empty());
            console.tell(failure);
        });
    }

    public void practice() {
        PracticeScreen screen = practiceScreens.get();
        console.show(screen.node(), screen.firstFocus());
    }

    /** Opens at the drill's game and difficulty, so that its bests are in view when it ends. */
    public void practiceAt(Drill drill) {
        PracticeScreen screen = practiceScreens.get();
        screen.turnTo(drill);
        console.show(screen.node(), screen.firstFocus());
    }

    public void history() {
        HistoryScreen screen = historyScreens.get();
        console.show(screen.node(), screen.firstFocus());
    }

    void scenarios() {
        scenarios("scenarios.begin", solo.get()::begin, this::start);
    }

    /** The key names the words on the button that begins the chosen watch. */
    void scenarios(String beginKey, BiConsumer<Scenario, OptionalLong> begin, Runnable back) {
        console.after(shelf(), shelf -> {
            ScenarioScreen screen = new ScenarioScreen(
                    console, new ScenarioScreen.Use(beginKey, begin, back), look, games, files, shelf);
            console.show(screen.node(), screen.firstFocus());
        });
    }

    private void settings() {
        settingsScreens.get().open(console::show, this::start);
    }

    private CompletableFuture<Shelf> shelf() {
        Scenario wanted = asked;
        return logbook.bestWatches(bests -> Shelf.of(games.types(), wanted, bests));
    }

    private void showStart(Optional<ShipState> latest) {
        StartScreen.Choices choices = new StartScreen.Choices(
                () -> console.after(shelf(), shelf -> solo.get().begin(shelf.next(), OptionalLong.empty())),
                () -> solo.get().resume(),
                () -> solo.get().debriefLatest(),
                this::scenarios,
                () -> joining.get().offerToHost(),
                () -> joining.get().showJoinScreen(),
                () -> solo.get().goOffWatch(),
                this::practice,
                this::history,
                this::settings,
                console::requestQuit);
        StartScreen screen = new StartScreen(look, clock, latest, choices);
        console.show(screen, screen.firstFocus());
        console.after(shelf(), shelf -> screen.showNext(shelf.next().name()));
    }
}
