package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.cli.Child;
import dogwatch.cli.Run;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's own examples, with the real curl, against a real host. */
@EnabledOnOs(OS.LINUX)
class CurlExamplesTest {
    static final Path PAGE = Path.of("..", "docs", "api.md");

    @TempDir
    Path folder;

    @Test
    @Slow
    void everyExampleWorksInTurn() throws Exception {
        String script = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Files.readString(PAGE))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        try (Running host = Running.host(folder.resolve("data"), "--port", "0", "--crew", "none")) {
            String address = host.next("listening on ");
            ProcessBuilder shell = new ProcessBuilder("bash", "-e", "-c", script);
            shell.environment().putAll(Map.of("SHIP", address, "no_proxy", "*"));
            Run run = Child.finish(shell, folder);

            assertThat(run.exit()).as(run.err()).isZero();
            assertThat(run.out()).contains("\"claimed_by\":\"Ana\"", "event: minigame_completed\ndata: ");
            Api api = new Api(URI.create(address));
            assertThat(api.get("/api/tasks?status=succeeded").json().findValuesAsText("id"))
                    .containsExactly("valve", "fuse");
            assertThat(api.get("/api/ship").json().get("incidents").findValuesAsText("type"))
                    .containsExactly("fire");
        }
    }
}
