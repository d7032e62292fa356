package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.scenario.EncounterFiles;
import dogwatch.app.starters.Starter;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartersTest {

    @TempDir
    Path folder;

    private Run run(String... args) {
        return Run.of(Stream.concat(
                        Stream.of(args),
                        Stream.of("--data-dir", folder.resolve("data").toString()))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenario", "encounter"})
    void aStoryPassesTheCheckWithNoWarningAndBotsPlayEveryBranch(String kind) {
        String file = folder.resolve("new folder/Zoe's story.json").toString();
        assertThat(run("new", kind, file).out()).contains("scenario check '" + file.replace("'", "'\\''") + "'");
        Run check = run("scenario", "check", file);
        assertThat(check.err()).isEmpty();
        assertThat(check.exit()).isZero();
        JsonNode explored = run("scenario", "run", file, "--explore", "--refit", "grapple", "--json")
                .json();
        assertThat(explored.required("unreached")).isEmpty();
        assertThat(explored.required("unplayed")).isEmpty();
    }

    @Test
    void anEncounterJoinsTheDrawEvenIfItsNameHadNoEnding() {
        assertThat(run("new", "encounter", folder.resolve("mine").toString()).out())
                .contains("mine.json");
        EncounterFiles.Found found = EncounterFiles.inFolder(folder, Registered.types());
        assertThat(found.skipped()).isEmpty();
        assertThat(found.encounters()).hasSize(1);
    }

    @Test
    void aPluginIsTheTemplate() throws IOException {
        Path template = Path.of("../docs/plugin-template");
        assertThat(run("new", "plugin", folder.toString()).out()).contains("Build.java", "conform");
        try (Stream<Path> files = Files.walk(template.resolve("src"))) {
            assertThat(Stream.concat(files.filter(Files::isRegularFile), Stream.of(template.resolve("Build.java"))))
                    .allSatisfy(file -> assertThat(folder.resolve(template.relativize(file)))
                            .hasSameBinaryContentAs(file));
        }
        assertThat(Path.of(Files.readString(folder.resolve("dogwatch-lib.txt")).strip()))
                .isDirectory();
    }

    @ParameterizedTest
    @EnumSource
    void nothingIsOverwritten(Starter starter) throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.json"), "mine");
        run("new", Keys.of(starter), mine.toString()).assertRefused(1, "already exists");
        run("new", Keys.of(starter), folder.toString()).assertRefused(1, folder.toString());
        run("new", Keys.of(starter), mine.resolve("inside").toString()).assertRefused(1, "Cannot write");
        assertThat(mine).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("mine.json");
    }

    @Test
    void anUnknownKindIsWrongUsage() {
        run("new", "senario", "x.json").assertRefused(2, "scenario");
    }
}
