package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.Json;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.records.Logbook;
import dogwatch.app.store.Database;
import dogwatch.app.store.WatchTable;
import dogwatch.app.store.logbook.LogbookEntry;
import dogwatch.app.store.logbook.LogbookFilter;
import dogwatch.games.Registered;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportWatchesTest {
    private static final String STORY = """
            {version: 3, name: '=night', duration: 60,
             decisions: [{id: 'tow', at: 1, text: 'Will you tow me?', default: 'no',
               options: [{id: 'yes', text: 'Throw a line'}, {id: 'no', text: 'Fly on, "quietly"'}]}],
             endings: [{id: 'home', won: true, title: '@home', text: 'We got home.'}]}""";

    @TempDir
    Path folder;

    private Run export(String format) {
        return Run.of("export", "--watches", "--format", format, "--data-dir", folder.toString());
    }

    @Test
    void aFinishedWatchIsOneRowWithItsEndingAndDecisionsAndItsTextStaysText() throws IOException {
        try (Session session = Session.open(folder, Registered.GAMES)) {
            ShipHost host = Guice.createInjector(session).getInstance(ShipHost.class);
            Scenario story =
                    ScenarioReader.read(STORY, "test", Registered.types()).scenario();
            host.begin(story, 1, WatchDifficulty.HARD, true).join();
            host.advance(50_000).join();
            host.send(new GameMasterCommand.EndWatch("home")).join();
            host.begin(story, 2, true).join();
        }

        JsonNode rows = export("json").json();
        assertThat(rows).hasSize(1);
        assertThat(Stream.of("name", "difficulty", "verdict", "ending")
                        .map(key -> rows.get(0).path(key).asText()))
                .containsExactly("=night", "hard", "won", "@home");
        JsonNode decision = rows.get(0).path("decisions").get(0);
        assertThat(decision.path("question").asText()).isEqualTo("Will you tow me?");
        assertThat(decision.path("answer").asText()).isIn("Throw a line", "Fly on, \"quietly\"");
        assertThat(decision.path("who").isArray()).isTrue();

        CSVRecord row = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(export("csv").out()))
                .getRecords()
                .get(0);
        assertThat(List.of(row.get("name"), row.get("ending"))).containsExactly("'=night", "'@home");
        assertThat(Json.parse(row.get("decisions")).get(0)).isEqualTo(decision);
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1", "v5", "v7"})
    void anEarlierDatabaseGivesEveryFinishedWatchAndIsNotChanged(String version) throws IOException {
        Path file = folder.resolve("voyage.mv.db");
        try (InputStream golden = Resources.find(getClass(), "/golden/voyage-" + version + ".mv.db")
                .openStream()) {
            Files.copy(golden, file);
        }
        byte[] before = Files.readAllBytes(file);
        JsonNode rows = export("json").json();
        assertThat(file).hasBinaryContent(before);
        assertThat(rows.findValuesAsText("verdict")).doesNotContain("unreadable");

        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            List<String> finished = injector.getInstance(HostThread.class)
                    .ask(() -> injector.getInstance(Database.class)
                            .read(sql -> sql
                                    .createQuery("SELECT id FROM watches WHERE by_player OR hosted ORDER BY number")
                                    .mapTo(String.class)
                                    .list()
                                    .stream()
                                    .filter(id -> !WatchTable.read(sql, id)
                                            .orElseThrow()
                                            .ship()
                                            .running())
                                    .toList()))
                    .join();

            assertThat(rows.findValuesAsText("id")).isEqualTo(finished);
            assertThat(injector.getInstance(Logbook.class)
                            .page(new LogbookFilter.All(), null, 100)
                            .join())
                    .extracting(LogbookEntry::id)
                    .containsExactlyInAnyOrderElementsOf(finished);
        }
    }
}
