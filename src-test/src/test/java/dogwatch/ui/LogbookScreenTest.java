package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.Database;
import dogwatch.app.store.logbook.LogbookEntry;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.files.Resources;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The logbook, with real keys and a real pointer. */
class LogbookScreenTest extends BeaconConsoleTest {
    @Test
    void anEarlierWatchOpensWithItsReplayAndItsExportAndLeadsBack(@TempDir Path folder) throws IOException {
        playLamp();
        winLamp();
        closeResult();
        get(ShipHost.class).send(new GameMasterCommand.EndWatch(null)).join();
        finish("Later");
        restart();

        click("open-logbook");
        assertThat(words("watches")).containsSubsequence("Single watch", "Solo", "Normal", "Won");
        tap(KeyControl.DOWN);
        tap(KeyControl.CONFIRM);
        assertThat(words("notices")).contains("Light the lamp", "Back to the logbook");
        picked.willPick(folder.resolve("night.csv"));
        click("debrief-export");
        awaitNotice("The results are saved");
        assertThat(Files.readString(folder.resolve("night.csv"))).contains("Dark night");
        click("ok");
        click("debrief-next");
        assertThat(words("logbook-detail")).contains("Dark night");

        click("logbook-open");
        click("debrief-replay");
        stepUntil(OverlayPhase.RESULT);
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void itTurnsPagesNarrowsToACampaignAndListsAWatchThatCannotBeRead() {
        for (int night = 1; night <= 26; night++) {
            finish("Night " + night);
        }
        get(HostThread.class)
                .run(() -> get(Database.class)
                        .write(sql -> sql.execute("UPDATE watches SET snapshot = '{' WHERE name = 'Night 26'")))
                .join();
        String id = get(SavedCampaigns.class)
                .create("Thursday crew", 1, WatchDifficulty.EASY, StartingFit.HAULER)
                .join();
        Campaign campaign = get(CampaignHost.class).openAlone(id).join().campaign();
        get(CampaignHost.class)
                .decide(new CampaignCommand.SetCourse(campaign.ways().get(0).to()), campaign.step())
                .join();
        endTheWatch();
        get(ShipHost.class).begin(scenario("Bots"), 1, false).join();
        endTheWatch();
        get(ShipHost.class).begin(scenario("Unfinished"), 1, true).join();

        click("open-logbook");
        assertThat(listed()).hasSize(25).doesNotContain("Bots", "Unfinished").endsWith("Night 3");
        assertThat(words("watches")).contains("Thursday crew", "Cannot be read");
        click("older");
        assertThat(listed()).containsExactly("Night 2", "Night 1");
        click("newer");
        assertThat(listed()).hasSize(25);

        tap(KeyControl.RIGHT);
        assertThat(listed()).startsWith("Night 26");
        assertThat(FxThread.call(node("logbook-open")::isDisabled)).isTrue();
        tap(KeyControl.RIGHT);
        assertThat(words("logbook-filter")).isEqualTo("Thursday crew");
        assertThat(listed()).singleElement().asString().startsWith("To ");

        tap(KeyControl.MORE);
        assertThat(words("history")).contains("No results yet");
    }

    /** Most of these files hold only unfinished watches. They are marked as over in place, with their old format and no score. Version 4's holds no watch. */
    @Slow
    @ParameterizedTest
    @ValueSource(strings = {"v1", "v2", "v3", "v5", "v6", "v6-turkish", "v7"})
    void aWatchOfAnEarlierDatabaseIsListedAndOpens(String version) throws IOException {
        closeConsole();
        try (Stream<Path> files = Files.list(dataFolder)) {
            for (Path file : files.filter(each -> each.getFileName().toString().startsWith("voyage"))
                    .toList()) {
                Files.delete(file);
            }
        }
        try (InputStream golden = Resources.find(getClass(), "/golden/voyage-" + version + ".mv.db")
                .openStream()) {
            Files.copy(golden, dataFolder.resolve("voyage.mv.db"));
        }
        openConsole();
        get(HostThread.class)
                .run(
                        () -> get(Database.class)
                                .write(
                                        sql -> sql.execute(
                                                "UPDATE watches SET snapshot = REGEXP_REPLACE(snapshot, '\"standing\":\"runn.ng\"', '\"standing\":\"completed\"')")))
                .join();

        click("open-logbook");
        int stored = get(HostThread.class)
                .ask(() -> get(Database.class)
                        .read(sql -> sql.createQuery("SELECT COUNT(*) FROM watches WHERE by_player OR hosted")
                                .mapTo(int.class)
                                .one()))
                .join();
        assertThat(listed()).hasSize(stored);
        assertThat(words("watches")).doesNotContain("Cannot be read");
        tap(KeyControl.CONFIRM);
        assertThat(words("notices")).contains("Back to the logbook");
    }

    private List<String> listed() {
        settle();
        TableView<?> table = (TableView<?>) node("watches");
        return FxThread.call(() -> table.getItems().stream()
                .map(row -> ((LogbookEntry) row).name())
                .toList());
    }

    private void finish(String name) {
        get(ShipHost.class).begin(scenario(name), 1, true).join();
        endTheWatch();
    }

    private void endTheWatch() {
        get(ShipHost.class).advance(1000).join();
        get(ShipHost.class).send(new GameMasterCommand.EndWatch(null)).join();
    }

    private Scenario scenario(String name) {
        return ScenarioReader.read("{name: '" + name + "', duration: 60, tasks: {id: 'job'}}", "test", games().types())
                .scenario();
    }
}
