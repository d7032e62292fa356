package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.NewFiles;
import dogwatch.app.format.ResultExport;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.SuspendedRuns;
import dogwatch.app.host.records.Logbook;
import dogwatch.app.plugins.PluginReports;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.SettingsFile;
import dogwatch.app.store.StoredResult;
import dogwatch.app.store.logbook.LogbookFilter;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Player;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Preferences;
import dogwatch.styles.files.Resources;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole data folder, as the release with version 6 of the database left it. Its files are never rewritten. */
class GoldenFolderTest {
    private static final List<String> FILES =
            List.of("voyage.mv.db", "voyage.mv.db.check", "dogwatch.lock", "settings.json", "plugins/ice-run.jar");

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheFolder() {
        FILES.forEach(
                name -> NewFiles.copy(Resources.find(getClass(), "/golden/folder-v6/" + name), folder.resolve(name)));
    }

    @Test
    void itsResultsRecordingsWatchStoresSettingsAndPluginAreAllThere() {
        Plugins plugins = Plugins.ofDataFolder(folder, PluginReports.UNHEARD);
        assertThat(plugins.skipped()).isEmpty();
        try (Session session = Session.open(folder, plugins.games())) {
            Injector injector = Guice.createInjector(session);
            checkTheResults(injector.getInstance(PlayerRecords.class));
            checkTheStores(injector.getInstance(DeckHost.class).home().view().join());
            checkTheUnfinishedPlay(injector);
            assertThat(injector.getInstance(Logbook.class)
                            .page(new LogbookFilter.All(), null, 10)
                            .join())
                    .singleElement()
                    .matches(watch -> watch.name().equals("First Watch") && watch.summary() != null);
        }
        assertThat(new SettingsFile(folder).open())
                .isEqualTo(new SettingsFile.Found.Chosen(Preferences.DEFAULT
                        .withUiScale(125)
                        .withGameSpeed(80)
                        .withSoundDelay(-20)
                        .withReducedMotion(true)));
    }

    private static void checkTheResults(PlayerRecords records) {
        StringWriter export = new StringWriter();
        records.export(ResultExport.Format.CSV, null, export).join();
        assertThat(export.toString())
                .as("the export that the old release wrote from this folder")
                .isEqualToNormalizingNewlines(Resources.read(GoldenFolderTest.class, "/golden/folder-v6-export.csv"));
        assertThat(records.playerName().join()).contains("Zoë");
        assertThat(records.history(ResultTables.Source.ALL, 0, 4).join())
                .allSatisfy(row -> assertThat(records.recording(row.id())
                                .join()
                                .verify()
                                .result()
                                .score())
                        .isEqualTo(row.result().score()))
                .extracting(StoredResult::minigameType)
                .containsExactly("wire_reroute", "ice_run", "signal_tuning", "lockpicking");
    }

    private static void checkTheStores(DeckView deck) {
        assertThat(Stream.of(Item.HOOK, Item.POTATO_SEED, Item.REPAIR_PART, Item.DART_GUN)
                        .map(deck.life().stores()::count))
                .containsExactly(5, 20, 1, 1);
        assertThat(deck.life().person(PersonId.FIRST).orElseThrow().credits()).isEqualTo(144);
        assertThat(deck.ledger()).hasSize(13);
    }

    private static void checkTheUnfinishedPlay(Injector injector) {
        ShipState ship = injector.getInstance(ShipHost.class).resume().join().state();
        assertThat(ship.now()).isEqualTo(10_000);
        assertThat(ship.system(SystemId.POWER_GRID).value()).isEqualTo(70);
        assertThat(ship.post(Station.ENGINEERING).player()).isEqualTo("Zoë");
        assertThat(injector.getInstance(Attempts.class)
                        .open("pump", "Zoë", Player.HUMAN)
                        .join()
                        .match()
                        .tick())
                .isEqualTo(120);
        assertThat(injector.getInstance(SuspendedRuns.class)
                        .of(Registered.game("coolant_balance"))
                        .join()
                        .orElseThrow()
                        .resume()
                        .tick())
                .isEqualTo(150);
    }
}
