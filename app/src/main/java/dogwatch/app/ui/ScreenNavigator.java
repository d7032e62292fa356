package dogwatch.app.ui;

import com.google.inject.Provider;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ScenarioLibrary;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.records.Logbook;
import dogwatch.app.host.records.Unfinished;
import dogwatch.app.host.records.UnfinishedPlay;
import dogwatch.app.store.WatchTable;
import dogwatch.app.ui.campaign.CampaignController;
import dogwatch.app.ui.campaign.list.CampaignMenuController;
import dogwatch.app.ui.history.HistoryScreen;
import dogwatch.app.ui.lobby.JoinController;
import dogwatch.app.ui.logbook.LogbookScreen;
import dogwatch.app.ui.menu.ContinueLabel;
import dogwatch.app.ui.menu.NextWatch;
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
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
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
    private final Logbook logbook;
    private final Provider<SoloWatchController> solo;
    private final Provider<JoinController> joining;
    private final Provider<PracticeScreen> practiceScreens;
    private final Provider<HistoryScreen> historyScreens;
    private final Provider<LogbookScreen> logbookScreens;
    private final Provider<CampaignMenuController> campaignMenus;
    private final Provider<CampaignController> campaigns;
    private final UnfinishedPlay unfinished;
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
            Logbook logbook,
            Provider<SoloWatchController> solo,
            Provider<JoinController> joining,
            Provider<PracticeScreen> practiceScreens,
            Provider<HistoryScreen> historyScreens,
            Provider<LogbookScreen> logbookScreens,
            Provider<CampaignMenuController> campaignMenus,
            Provider<CampaignController> campaigns,
            UnfinishedPlay unfinished,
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
        this.logbook = logbook;
        this.solo = solo;
        this.joining = joining;
        this.practiceScreens = practiceScreens;
        this.historyScreens = historyScreens;
        this.logbookScreens = logbookScreens;
        this.campaignMenus = campaignMenus;
        this.campaigns = campaigns;
        this.unfinished = unfinished;
    }

    /** Sets what "Start watch" begins, in place of the next one that has not been won. */
    public void offer(Scenario next) {
        asked = next;
    }

    @Override
    public void showStart() {
        console.whenDone(unfinished.find(), this::showStartScreen, failure -> {
            showStartScreen(UnfinishedPlay.Found.NOTHING);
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

    @Override
    public void showCampaignsToHost() {
        campaignMenus.get().open(true);
    }

    @Override
    public void showLogbook() {
        logbookScreens.get().show();
    }

    @Override
    public void showHistory() {
        HistoryScreen screen = historyScreens.get();
        console.show(screen.node(), screen.firstFocus());
    }

    @Override
    public void showScenarios() {
        ScenarioScreen.Use use = new ScenarioScreen.Use("scenarios.begin", solo.get()::begin, this::showStart);
        // A watch that cannot be read must not keep the player from beginning another.
        console.whenDone(
                host.latest().exceptionally(unreadable -> Optional.empty()).thenCombine(loadScenarioList(), Map::entry),
                loaded -> showScenarioScreen(
                        use,
                        loaded.getValue(),
                        loaded.getKey().filter(watch -> watch.ship().running())));
    }

    @Override
    public void showScenarios(String beginKey, Consumer<WatchChoice> begin, Runnable back) {
        console.whenDone(
                loadScenarioList(),
                list -> showScenarioScreen(new ScenarioScreen.Use(beginKey, begin, back), list, Optional.empty()));
    }

    private void showScenarioScreen(ScenarioScreen.Use use, ScenarioList list, Optional<WatchTable.Saved> running) {
        ScenarioScreen screen = new ScenarioScreen(console, use, look, library, logbook, files, list);
        running.map(watch -> new Unfinished.SingleWatch(watch, false))
                .ifPresent(watch -> screen.offerToContinue(ContinueLabel.of(look.texts(), watch), () -> goOn(watch)));
        console.show(screen.node(), screen.firstFocus());
    }

    private void goOn(Unfinished last) {
        if (last instanceof Unfinished.SingleWatch single && !single.hosted()) {
            solo.get().resume();
        } else if (last instanceof Unfinished.SavedCampaign saved && !saved.hosted()) {
            campaigns.get().playAlone(saved.id());
        } else {
            joining.get().goOn(last);
        }
    }

    private void settings() {
        settingsScreens.get().open(console::show, this::showStart);
    }

    private CompletableFuture<ScenarioList> loadScenarioList() {
        Scenario wanted = asked;
        return records.bestWatches(bests -> ScenarioList.of(games.types(), wanted, bests));
    }

    private CompletableFuture<NextWatch> findNextWatch() {
        Scenario wanted = asked;
        return records.bestWatches(bests -> NextWatch.of(games.types(), wanted, bests));
    }

    private void showStartScreen(UnfinishedPlay.Found found) {
        StartScreen.Choices choices = new StartScreen.Choices(
                this::goOn,
                () -> campaignMenus.get().open(false),
                this::showScenarios,
                () -> console.whenDone(
                        findNextWatch(),
                        next -> solo.get()
                                .begin(new WatchChoice(
                                        next.scenario().get(), OptionalLong.empty(), WatchDifficulty.NORMAL))),
                () -> solo.get().debriefLatest(),
                () -> joining.get().offerToHost(),
                () -> joining.get().showJoinScreen(),
                () -> solo.get().goOffWatch(),
                this::practice,
                this::showLogbook,
                this::settings,
                () -> console.openManual(console.scene()),
                console::requestQuit);
        StartScreen screen = new StartScreen(look, clock, found, choices);
        console.show(screen, screen.firstFocus());
        found.failure().ifPresent(console::showError);
        console.whenDone(findNextWatch(), screen::showNext);
    }
}
