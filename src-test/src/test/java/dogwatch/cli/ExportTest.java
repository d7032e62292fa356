package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.Main;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.games.Registered;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    private static final String SCENARIO =
            "{name: '+night', tasks: {id: 'job', title: '@job', minigame_id: 'wire_reroute'}}";

    @TempDir
    Path folder;

    private Run export(String format) {
        return Run.of("export", "--format", format, "--data-dir", folder.toString());
    }

    private void playAs(String name) {
        try (Session session = Session.open(folder, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            PlayerRecords logbook = injector.getInstance(PlayerRecords.class);
            Attempts attempts = injector.getInstance(Attempts.class);
            logbook.keepPlayerName(name).join();
            injector.getInstance(ShipHost.class)
                    .begin(
                            ScenarioReader.read(SCENARIO, "test", Registered.types())
                                    .scenario(),
                            1,
                            true)
                    .join();
            OpenAttempt attempt = attempts.open(
                            "job", logbook.playerName().join().orElseThrow(), new Player.Computer(Skill.EXPERT))
                    .join();
            Match<?, ?, ?> match = attempt.match();
            match.runToEnd();
            attempts.settle(attempt.id(), match.recording()).join();
            logbook.savePracticeRun("drill", match.game(), match.recording()).join();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1                  | '=1+1
            -2                    | '-2
            O'Brien; "Zoë"        | O'Brien; "Zoë"
            x'); DROP TABLE tasks | x'); DROP TABLE tasks
            """)
    void aNameStaysTextInTheStoreAndInASpreadsheet(String name, String inCell) throws IOException {
        playAs(name);
        assertThat(export("json").json().get(0).get("played_by").asText()).isEqualTo(name);

        List<CSVRecord> rows = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(export("csv").out()))
                .getRecords();
        assertThat(rows).hasSize(2).allMatch(CSVRecord::isConsistent);
        assertThat(rows.get(0).toMap())
                .containsEntry("played_by", inCell)
                .containsEntry("title", "'@job")
                .containsEntry("watch_name", "'+night")
                .containsEntry("outcome", "success");
        assertThat(rows.get(1).toMap()).containsEntry("id", "drill").containsEntry("task_id", "");
    }

    @Test
    void anEmptyVoyageGivesOnlyTheColumnNames() {
        Session.open(folder, Registered.GAMES).close();
        assertThat(export("csv").out())
                .startsWith("id,task_id,minigame_type,outcome,score,time_taken,side_effects,modifiers,completed_at,")
                .hasLineCount(1);
        assertThat(export("JSON").json()).isEmpty();
    }

    @Test
    void aMistypedFolderIsRefusedAndNotMade() {
        Path mistyped = folder.resolve("dogwtach");
        Run.of("export", "--data-dir", mistyped.toString()).assertRefused(1, "There is no Dogwatch database in");
        export("csv").assertRefused(1, "There is no Dogwatch database in");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void itChangesNothingInTheFolderEvenIfTheDatabaseIsAnOlderOne() throws IOException {
        Path file = folder.resolve("voyage.mv.db");
        byte[] older;
        try (InputStream golden = getClass().getResourceAsStream("/golden/voyage-v2.mv.db")) {
            older = golden.readAllBytes();
        }
        Files.write(file, older);
        assertThat(export("json").json()).hasSize(17);
        assertThat(file).hasBinaryContent(older);
        assertThat(folder.toFile().list()).containsExactly("voyage.mv.db");

        playAs("Ada");
        byte[] current = Files.readAllBytes(file);
        assertThat(export("json").json()).hasSize(19);
        assertThat(file).hasBinaryContent(current);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void itIsUtf8AndInTheUsualSpellingOnAnyMachine(@TempDir Path scratch) throws Exception {
        playAs("Zoë Işık");
        Run run = Child.finish(
                Child.java(
                        List.of("-Dfile.encoding=ISO-8859-9", "-Duser.language=tr"),
                        Main.class,
                        "export",
                        "--format",
                        "json",
                        "--data-dir",
                        folder.toString()),
                scratch);
        assertThat(run.json()).isEqualTo(export("json").json());
        assertThat(run.out()).contains("Zoë Işık");
    }

    @Test
    void aRunIsStoredOnlyWhenAFolderIsNamedAndGivesTheSameDigestEitherWay() {
        JsonNode stored = Run.of("scenario", "run", "first-watch", "--json", "--data-dir", folder.toString())
                .json();
        assertThat(stored).isEqualTo(Run.line("scenario run first-watch --json").json());
        assertThat(export("json").json().findValuesAsText("played_by")).contains("Okafor", "Lindqvist", "Tanaka");
    }
}
