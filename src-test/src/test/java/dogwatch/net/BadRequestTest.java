package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.TextFiles;
import dogwatch.cli.Run;
import dogwatch.sim.ship.model.ShipState;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each gets its status and a message that names the cause, and changes nothing. */
class BadRequestTest {
    private static Hosted hosted;
    private static ShipState before;

    @BeforeAll
    static void open() {
        hosted = new Hosted(Hosted.OPEN);
        hosted.api.post("/api/tasks/bus-a/start-minigame", "").json();
        before = hosted.ship();
    }

    @AfterAll
    static void close() {
        hosted.close();
    }

    @AfterEach
    void nothingHasChanged() {
        assertThat(hosted.ship()).isEqualTo(before);
        assertThat(hosted.api.get("/api/results").json()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'outcome':                                                | not valid JSON
            [1]                                                        | must be a JSON object
            {'outcome': 'success', 'outcome': 'failure'}               | Duplicate
            {'outcome': 'success'}                                     | 'time_taken' is missing
            {'outcome': 'sucess', 'time_taken': 5}                     | did you mean 'success'?
            {'outcome': 1, 'time_taken': 5}                            | 'outcome' must be a string
            {'outcome': 'success', 'time_taken': '5'}                  | 'time_taken' must be a number
            {'outcome': 'success', 'time_taken': -1}                   | time_taken must be from 0
            {'outcome': 'success', 'time_taken': 41}                   | time_taken must be from 0 to 40
            {'outcome': 'success', 'time_taken': 1e999}                | must be a number
            {'outcome': 'success', 'time_taken': 5, 'score': 1001}     | score must be from 0 to 1000
            {'outcome': 'success', 'time_taken': 5, 'score': 1.5}      | whole number
            {'outcome': 'success', 'time_taken': 5, 'scroe': 1}        | did you mean 'score'?
            {'outcome': 'success', 'time_taken': 5, 'side_effects': 1} | must be a list
            {'outcome': 'success', 'time_taken': 5, 'side_effects': [{'type': 'explode', 'value': 1}]}                           | unknown type 'explode'
            {'outcome': 'success', 'time_taken': 5, 'side_effects': [{'type': 'adjust_value', 'target': 'warp', 'value': 1}]}    | no target 'warp'
            {'outcome': 'success', 'time_taken': 5, 'side_effects': [{'type': 'adjust_value', 'target': 'hull', 'value': 'x'}]}  | from -100 to 100
            {'recording': 7}                                           | text of a recording
            """)
    void aResult(String body, String detail) {
        hosted.api.post("/api/tasks/bus-a/complete-minigame", body).assertRefused(400, detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tasks/bus-b/complete-minigame | {'outcome': 'success', 'time_taken': 5}                      | 409 | Start its game first
            tasks/bus-z/start-minigame    | {}                                                           | 404 | no task 'bus-z'
            tasks/ping/start-minigame     | {}                                                           | 409 | no game
            tasks/ping/claim              | {}                                                           | 409 | is an order
            tasks/bus-a/complete          | {'player': 'Bo'}                                             | 409 | already taken by Prop
            tasks/bus-b/claim             | {'player': ' '}                                              | 400 | A name must have
            tasks                         | {}                                                           | 400 | 'title' is missing
            tasks                         | {'title': 5}                                                 | 400 | 'title' must be a string
            tasks                         | {'id': 'bus-a'}                                               | 409 | already has a task
            tasks                         | {'title': 'x', 'minigame_difficulty': 9}                     | 400 | from 1 to 5
            commands                      | {}                                                           | 400 | name of a command
            commands                      | {'command': 'set_powr'}                                      | 400 | did you mean 'set_power'?
            commands                      | {'command': 'set_power', 'system': 'engines'}                | 400 | 'percent' is missing
            commands                      | {'command': 'set_power', 'system': 'engines', 'percent': 201}| 400 | from 0 to 200
            commands                      | {'command': 'set_power', 'system': 'hull', 'percent': 1}     | 400 | no circuit
            commands                      | {'command': 'suppress', 'room': 'bridge'}                    | 409 | Nothing is burning
            commands                      | {'command': 'set_game_enabled', 'minigame_type': 'x', 'enabled': false} | 400 | unknown game
            commands                      | {'command': 'undo'}                                          | 409 | no step to undo
            watch                         | {'scenario': 'pom.xml'}                                      | 400 | unknown scenario
            watch                         | {'scenario': {'posture': 'red'}}                             | 400 | 'name' is missing
            join                          | {'version': 'old'}                                           | 409 | different versions
            console/ping                  | {}                                                           | 409 | different versions
            nowhere                       | {}                                                           | 404 | no such route
            """)
    void aPost(String path, String body, int status, String detail) {
        hosted.api.post("/api/" + path, body).assertRefused(status, detail);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            minigames/wire     | 404 | did you mean 'wire_reroute'?
            tasks/nothing      | 404 | no task
            tasks?status=done  | 400 | unknown status
            results?limit=0    | 400 | from 1 to 1000
            results?offset=-1  | 400 | whole number
            tasks/%00          | 400 | refused
            """)
    void aGet(String path, int status, String detail) {
        hosted.api.get("/api/" + path).assertRefused(status, detail);
    }

    @Test
    void anOversizedOrDeepBodyWhetherOrNotItDeclaresItsLength() {
        byte[] big = new byte[TextFiles.MEGABYTE + 1];
        hosted.api
                .post("/api/tasks", HttpRequest.BodyPublishers.ofByteArray(big))
                .assertRefused(413, "1 MB");
        hosted.api
                .post("/api/commands", HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(big)))
                .assertRefused(413, "1 MB");
        hosted.api.post("/api/commands", "[".repeat(100_000)).assertRefused(400, "nesting");
    }

    /** Hanging up on a client that is still sending resets its connection, and the answer is lost with it. */
    @ParameterizedTest
    @CsvSource({"/api/tasks, 413", "/api/nowhere, 404"})
    void aClientThatIsStillSendingHearsTheRefusalAndKeepsItsConnection(String path, int status) throws IOException {
        byte[] big = new byte[8 * TextFiles.MEGABYTE];
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), hosted.server.port())) {
            OutputStream out = socket.getOutputStream();
            BufferedReader in =
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
            out.write(("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + big.length + "\r\n\r\n")
                    .getBytes(StandardCharsets.UTF_8));
            assertThat(in.readLine()).as("the answer, before any of the body").startsWith("HTTP/1.1 " + status);
            out.write(big);
            out.write("GET /api/ship HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
                    .getBytes(StandardCharsets.UTF_8));
            assertThat(in.lines()).anyMatch(line -> line.contains("posture"));
        }
    }

    @Test
    void aForeignOriginOrHost() throws IOException {
        hosted.api
                .with("Origin", "http://foreign.example")
                .post("/api/tasks", "{'title': 'x'}")
                .assertRefused(403, "Origin");
        hosted.api.with("Origin", "null").get("/api/ship").assertRefused(403, "Origin");
        assertThat(hosted.api
                        .with("Origin", hosted.api.address().toString())
                        .get("/api/ship")
                        .status())
                .isEqualTo(200);
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), hosted.server.port())) {
            socket.getOutputStream()
                    .write("GET /api/ship HTTP/1.1\r\nHost: localhost.foreign.example\r\nConnection: close\r\n\r\n"
                            .getBytes(StandardCharsets.UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 403")
                    .contains("Host header")
                    .doesNotContain("posture");
        }
    }

    @Test
    void aPortThatIsInUse(@TempDir Path folder) {
        Path data = folder.resolve("data");
        Run.of("host", "--port", Integer.toString(hosted.server.port()), "--data-dir", data.toString())
                .assertRefused(1, "address already in use");
        assertThat(data).doesNotExist();
    }
}
