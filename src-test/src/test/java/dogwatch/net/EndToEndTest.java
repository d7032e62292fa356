package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.cli.Child;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A host and two consoles, each a process of its own. */
@EnabledOnOs(OS.LINUX)
class EndToEndTest {
    @TempDir
    Path folder;

    private Running console(String name, String code, String station) throws IOException {
        return new Running(
                Child.java(List.of(), ConsoleProcess.class, folder.resolve(name).toString(), name, code, station));
    }

    private Running host(String port) throws IOException {
        Path scenario = Files.writeString(folder.resolve("watch.json"), Hosted.SCENARIO);
        return Running.host(
                folder.resolve("host"),
                "--guarded",
                "--crew",
                "none",
                "--scenario",
                scenario.toString(),
                "--port",
                port);
    }

    private static void tell(Running console, String... lines) throws IOException {
        for (String line : lines) {
            console.tell(line);
            console.next("done " + line);
        }
    }

    @Test
    void twoConsolesShareAShipThroughAKilledHostAndAKilledConsole() throws IOException {
        try (Running host = host("0")) {
            URI address = URI.create(host.next("listening on "));
            String code = host.next("join code ");
            try (Running ana = console("Ana", code, "engineering");
                    Running bo = console("Bo", code, "sensors")) {
                tell(ana, "see Bo", "press preset-brace", "press play-bus-a", "press begin");
                tell(bo, "see Ana", "tap sensor_mode", "see Done: ping");
                Api api = new Api(address).joinedAs("Prop", code);
                assertThat(api.get("/api/ship").json().at("/circuits/1/power").asInt())
                        .isEqualTo(170);

                host.kill();
                tell(bo, "see Looking for the ship");
                tell(ana, "see Link lost", "win it", "see This console keeps it");

                try (Running again = host(Integer.toString(address.getPort()))) {
                    assertThat(again.next("join code ")).isEqualTo(code);
                    tell(bo, "see Power grid 25 → 55");
                    JsonNode results = api.get("/api/results").json();
                    assertThat(results)
                            .singleElement()
                            .matches(result -> result.get("verified").asBoolean()
                                    && result.get("played_by").asText().equals("Ana"));

                    ana.kill();
                    tell(bo, "see Okafor");
                    assertThat(api.get("/api/ship").json().get("stations").findValuesAsText("player"))
                            .containsExactly("null", "Bo", "null", "null");
                }
            }
        }
    }
}
