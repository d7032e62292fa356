package dogwatch.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.cli.Run;
import dogwatch.styles.files.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A recording that was once written must replay for ever. These files are never regenerated; add new ones beside them. */
class GoldenRecordingTest {
    @ParameterizedTest
    @MethodSource("dogwatch.games.Registered#types")
    void everyGameHasGoldenRecordingsAndTheyStillReplay(String type) throws Exception {
        Path folder = Path.of(Resources.find(getClass(), "/golden/recordings").toURI());
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.filter(file -> file.getFileName().toString().startsWith(type + "-")))
                    .isNotEmpty()
                    .allSatisfy(file -> {
                        JsonNode result =
                                Run.of("replay", file.toString(), "--json").json();
                        assertThat(file.getFileName().toString())
                                .endsWith("-" + result.get("outcome").asText() + "-" + result.get("score") + ".jsonl");
                    });
        }
    }
}
