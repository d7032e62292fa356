package dogwatch.app.ui;

import com.google.inject.Provider;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ScenarioLibrary;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.WatchTable;
import dogwatch.app.ui.history.HistoryScreen;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.menu.ScenarioList;
import dogwatch.app.ui.menu.ScenarioScreen;
import dogwatch.app.ui.menu.StartScreen;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.practice.PracticeScreen;
import dogwatch.app.ui.settings.SettingsScreen;
import dogwatch.app.ui.watch.SoloWatchController;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.app.ui.window.Navigation;
import dogwatch.app.ui.window.WatchChoice;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the console's top-level screens and switches between them. */
@Singleton
public final class ScreenNavigator implements Navigation {
    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final ShipHost host;
    private final PlayerRecords records;
    private final Provider<SettingsScreen> settingsScreens;
    private final GameRegistry games;
    private final FilePicker files;
    private final ScenarioLibrary library;
    private final Provider<SoloWatchController> solo;
    private final Provider<JoinController> joining;
    private final Provider<PracticeScreen> practiceScreens;
    private final Provider<HistoryScreen> historyScreens;
    private @Nullable Scenario asked;

    @Inject
    ScreenNavigator(
            Console console,
            Look look,
            FrameClock clock,
            ShipHost host,
            PlayerRecords records,
            GameRegistry games,
            FilePicker files,
            ScenarioLibrary library,
            Provider<SoloWatchController> solo,
            Provider<JoinController> joining,
            Provider<PracticeScreen> practiceScreens,
            Provider<HistoryScreen> historyScreens,
            Provider<SettingsScreen> settingsScreens) {
        this.settingsScreens = settingsScreens;
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.host = host;
        this.records = records;
        this.games = games;
        this.files = files;
        this.library = library;
        this.solo = solo;
        this.joining = joining;
        this.practiceScreens = practiceScreens;
        this.historyScreens = historyScreens;
    }

    /** Sets what "Start watch" begins, in place of the next one that has not been won. */
    public void offer(Scenario next) {
        asked = next;
    }

    @Override
    public void showStart() {
        console.whenDone(host.latest(), latest -> showStartScreen(latest.map(WatchTable.Saved::ship)), failure -> {
            showStartScreen(Optional.empty());
            console.showError(failure);
        });
    }

    public void practice() {
        PracticeScreen screen = practiceScreens.get();
        console.show(screen.node(), screen.firstFocus());
    }

    /** Opens the practice screen at the run's game and difficulty, so that its best scores show afterwards. */
    public void practiceAt(PracticeRun run) {
        PracticeScreen screen = practiceScreens.get();
        screen.turnTo(run);
        console.show(screen.node(), screen.firstFocus());
    }

    public void history() {
        HistoryScreen screen = historyScreens.get();
        console.show(screen.node(), screen.firstFocus());
    }

    @Override
    public void showScenarios() {
        showScenarios("scenarios.begin", solo.get()::begin, this::showStart);
    }

    @Override
    public void showScenarios(String beginKey, Consumer<WatchChoice> begin, Runnable back) {
        console.whenDone(loadScenarioList(), shelf -> {
            ScenarioScreen screen = new ScenarioScreen(
                    console, new ScenarioScreen.Use(beginKey, begin, back), look, library, files, shelf);
            console.show(screen.node(), screen.firstFocus());
        });
    }

    private void settings() {
        settingsScreens.get().open(console::show, this::showStart);
    }

    private CompletableFuture<ScenarioList> loadScenarioList() {
        Scenario wanted = asked;
        return records.bestWatches(bests -> ScenarioList.of(games.types(), wanted, bests));
    }

    private void showStartScreen(Optional<ShipState> latest) {
        StartScreen.Choices choices = new StartScreen.Choices(
                () -> console.whenDone(
                        loadScenarioList(),
                        shelf -> solo.get()
                                .begin(new WatchChoice(shelf.next(), OptionalLong.empty(), WatchDifficulty.NORMAL))),
                () -> solo.get().resume(),
                () -> solo.get().debriefLatest(),
                this::showScenarios,
                () -> joining.get().offerToHost(),
                () -> joining.get().showJoinScreen(),
                () -> solo.get().goOffWatch(),
                this::practice,
                this::history,
                this::settings,
                console::requestQuit);
        StartScreen screen = new StartScreen(look, clock, latest, choices);
        console.show(screen, screen.firstFocus());
        console.whenDone(
                loadScenarioList(), shelf -> screen.showNext(shelf.next().name()));
    }
}
