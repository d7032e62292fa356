package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.games.Registered;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @TempDir
    Path folder;

    private static List<String> keys(JsonNode object) {
        return object.propertyStream().map(Map.Entry::getKey).toList();
    }

    @Test
    void gamesListsTheCatalogueWithItsExactFields() {
        JsonNode wire = Run.line("games --json").json().get(0);
        assertThat(keys(wire))
                .containsExactly("type", "name", "description", "station", "difficulty_params", "outcomes", "enabled");
        assertThat(wire.get("station").asText()).isEqualTo("engineering");
        assertThat(wire.at("/difficulty_params/base_time").asInt()).isEqualTo(45);
        assertThat(wire.at("/difficulty_params/time_per_difficulty").asInt()).isEqualTo(-5);
        assertThat(Run.line("games").out()).contains(Registered.types());
    }

    @Test
    void simulateGivesItsFieldsAndTheSameDigestForTheSameSeeds() {
        JsonNode idle = Run.line("simulate wire_reroute --bot idle --difficulty 3 --runs 4 --json")
                .json();
        assertThat(keys(idle)).containsExactly("runs", "outcomes", "mean_score", "mean_seconds", "caps_hit", "digest");
        assertThat(idle.get("outcomes")).hasToString("{\"success\":0,\"partial\":0,\"failure\":4,\"abort\":0}");
        assertThat(idle.get("mean_seconds").asDouble()).isEqualTo(35);
        assertThat(Run.line("simulate Wire-Reroute --bot IDLE --runs 4 --seed 1 --json")
                        .json())
                .isEqualTo(idle);
        assertThat(Run.line("simulate wire_reroute --bot idle --runs 4 --seed 2 --json")
                        .json())
                .isNotEqualTo(idle);
    }

    @Test
    void noTalkSilencesACrewGameAndIsRefusedForAnyOther() {
        String experts = "simulate fault_isolation --bot expert --runs 3 --json";
        assertThat(Run.line(experts).json().at("/outcomes/success").asInt()).isEqualTo(3);
        assertThat(Run.line(experts + " --no-talk")
                        .json()
                        .at("/outcomes/success")
                        .asInt())
                .isZero();

        assertThat(Run.line("simulate gas_mix --bot expert --no-talk").err())
                .contains("--no-talk is only for crew games, and gas_mix has no talk.");
    }

    @Test
    void seatsSetsTheSizeOfACrewWhoseRecordingReplays() throws IOException {
        Path file = folder.resolve("seven.jsonl");
        Run.of("simulate", "cold_restart", "--bot", "expert", "--seats", "7", "--record", file.toString());

        assertThat(Json.MAPPER.readTree(Files.readAllLines(file).get(0)).at("/setup/seats"))
                .hasSize(7);
        assertThat(Run.of("replay", file.toString(), "--json")
                        .json()
                        .get("outcome")
                        .asText())
                .isEqualTo("success");
        assertThat(Run.line("simulate cold_restart --bot expert --seats 7 --no-talk --json")
                        .json()
                        .at("/outcomes/failure")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void seatsIsRefusedOutsideTheGamesRangeAndForOtherGames() {
        assertThat(Run.line("simulate cold_restart --bot expert --seats 8").err())
                .contains("--seats must be from 2 to 7 for cold_restart, not 8.");
        assertThat(Run.line("simulate cold_restart --bot expert --seats 1").err())
                .contains("--seats must be from 2 to 7 for cold_restart, not 1.");
        assertThat(Run.line("simulate fault_isolation --bot expert --seats 3").err())
                .contains("--seats must be 2 for fault_isolation, not 3.");
        assertThat(Run.line("simulate gas_mix --bot expert --seats 2").err())
                .contains("--seats is only for crew games, and gas_mix is not one.");
    }

    @Test
    void aRecordedRunReplaysToTheSameResultAndAnEditedOneIsRefusedUntouched() throws IOException {
        Path file = folder.resolve("a run.jsonl");
        JsonNode played = Run.of(
                        "simulate",
                        "pressure_seal",
                        "--bot",
                        "expert",
                        "--modifier",
                        "jamming=0.5",
                        "--record",
                        file.toString(),
                        "--json")
                .json();
        JsonNode replayed = Run.of("replay", file.toString(), "--json").json();
        assertThat(keys(replayed)).containsExactly("minigame_type", "outcome", "score", "time_taken", "digest");
        assertThat(replayed.get("score").asDouble())
                .isEqualTo(played.get("mean_score").asDouble());

        String edited = Files.readString(file).replaceFirst("\"score\":\\d+", "\"score\":1");
        Files.writeString(file, edited);
        Run.of("replay", file.toString()).assertRefused(1, "damaged or has been edited");
        assertThat(file).hasContent(edited);
    }

    @Test
    void recordingReplacesAnOlderRecordingButNoOtherFile() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        Run.of("simulate", "wire_reroute", "--bot", "idle", "--record", notes.toString())
                .assertRefused(1, "is not a recording");
        assertThat(notes).hasContent("mine");

        String run = folder.resolve("run.jsonl").toString();
        for (String bot : List.of("idle", "expert")) {
            Run.of("simulate", "wire_reroute", "--bot", bot, "--record", run, "--json")
                    .json();
        }
        assertThat(Run.of("replay", run).out()).contains("success");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            play wire                                               | 2 | unknown game 'wire'; did you mean 'wire_reroute'?
            simulate presure_seal --bot idle                        | 2 | did you mean 'pressure_seal'?
            play wire_reroute --difficulty 0                        | 2 | difficulty must be from 1 to 5, not 0
            simulate wire_reroute --bot idle --difficulty 6         | 2 | difficulty must be from 1 to 5, not 6
            simulate wire_reroute --bot export                      | 2 | did you mean 'expert'?
            simulate wire_reroute --bot idle --runs 0               | 2 | --runs must be from 1
            simulate wire_reroute --bot idle --modifier stress=2    | 2 | the intensity must be from 0 to 1
            simulate wire_reroute --bot idle --modifier stress=NaN  | 2 | the intensity must be from 0 to 1
            simulate wire_reroute --bot idle --modifier stress=0,5  | 2 | Write decimals with a point
            simulate wire_reroute --bot idle --modifier jam=1       | 2 | did you mean 'jamming'?
            simulate wire_reroute --bot idle --record no/such/file  | 1 | Cannot write no/such/file
            screenshots out --size big                              | 2 | write --size as in 1366x768
            replay missing.jsonl                                    | 1 | Cannot read missing.jsonl: no such file
            scenario check missing.json                             | 1 | Cannot read missing.json: no such file
            scenario run mercy                                      | 1 | did you mean 'mercy-run'?
            scenario run endless --bot novis                        | 2 | did you mean 'novice'?
            scenario run endless --idle helm                        | 2 | unknown station 'helm'
            scenario run endless --runs 0                           | 2 | --runs must be from 1
            export --format xlsx                                    | 2 | unknown format 'xlsx'
            """)
    void badInputGetsOneClearMessage(String line, int exit, String message) {
        Run.line(line).assertRefused(exit, message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "games",
                "play",
                "simulate",
                "replay",
                "screenshots",
                "bench",
                "scenario check",
                "scenario list",
                "scenario run",
                "export"
            })
    void helpVersionAndDataDirWorkEverywhere(String command) {
        assertThat(Run.line(command + " --help").out()).contains("Usage: dogwatch " + command, "--data-dir");
        assertThat(Run.line(command + " --data-dir anywhere --version").out()).startsWith("Dogwatch ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exprot            | Did you mean 'export'?
            games --jsno      | Did you mean '--json'?
            shields           | The commands are games, play, simulate
            export --fortress | The options are
            """)
    void aCommandOrOptionIsSuggestedOnlyForATypingSlip(String line, String advice) {
        Run run = Run.line(line);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err().lines()).hasSize(2).last().asString().startsWith(advice);
    }
}
