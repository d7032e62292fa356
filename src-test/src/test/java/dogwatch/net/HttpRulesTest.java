package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dogwatch.app.http.lan.Networks;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.wire.ShipUpdate;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Methods, charsets and sockets behave as HTTP clients expect. */
@Timeout(120)
class HttpRulesTest {
    private static final String JOIN = "{\n\"name\": \"Женя\"}";

    private static Hosted hosted;

    @BeforeAll
    static void open() {
        hosted = new Hosted(Hosted.OPEN);
    }

    @AfterAll
    static void close() {
        hosted.close();
    }

    private static Api.Reply join(String contentType, byte[] body) {
        return hosted.api
                .with("Content-Type", contentType)
                .post("/api/join", HttpRequest.BodyPublishers.ofByteArray(body));
    }

    @ParameterizedTest
    @CsvSource({
        "ship, 200",
        "events, 200",
        "tasks/nothing, 404",
        "results?limit=0, 400",
        "console/frames, 409",
        "join, 405"
    })
    void headAnswersAsGetWould(String path, int status) {
        HttpResponse<String> answer = hosted.api.exchange("HEAD", "/api/" + path, "");
        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(answer.body()).isEmpty();
    }

    @Test
    void headNeedsAGoodTokenAndBringsNobodyAboard() {
        assertThat(hosted.api
                        .with("Authorization", "Bearer a.b")
                        .exchange("HEAD", "/api/ship", "")
                        .statusCode())
                .isEqualTo(401);
        Api console = hosted.crew("Ana").with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);
        assertThat(console.exchange("HEAD", "/api/console/frames", "").statusCode())
                .isEqualTo(200);
        assertThat(hosted.api.post("/api/join", "{'name': 'Ana'}").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({
        "POST, ship, GET HEAD",
        "GET, tasks/bus-a/claim, POST",
        "DELETE, tasks, GET HEAD POST",
        "BREW, ship, GET HEAD"
    })
    void aWrongMethodIsToldTheRightOnes(String method, String path, String allowed) {
        HttpResponse<String> answer = hosted.api.exchange(method, "/api/" + path, "");
        new Api.Reply(answer.statusCode(), answer.body()).assertRefused(405, "does not take " + method);
        assertThat(answer.headers().firstValue("Allow").orElseThrow().split(", "))
                .containsExactlyInAnyOrder(allowed.split(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "application/json; charset=windows-1251, windows-1251, ''",
        "text/plain; Charset=\"KOI8-R\", KOI8-R, ''",
        "application/json; charset=utf-8, UTF-8, \uFEFF",
        "'', UTF-8, ''",
        "application/json, UTF-8, \uFEFF",
        "application/json, UTF-16LE, \uFEFF",
        "application/json, UTF-16BE, ''"
    })
    void aBodyIsReadInItsDeclaredCharsetOrAsUnicode(String contentType, String charset, String mark) {
        assertThat(join(contentType, (mark + JOIN).getBytes(Charset.forName(charset)))
                        .json()
                        .get("name")
                        .asText())
                .isEqualTo("Женя");
    }

    @Test
    void aBodyThatDoesNotDecodeIsRefusedWithItsLine() {
        byte[] cyrillic = JOIN.getBytes(Charset.forName("windows-1251"));
        join("application/json", cyrillic)
                .assertRefused(400, "Line 2 of the body is not valid UTF-8. Send the body as UTF-8.");
        join("application/json; charset=us-ascii", cyrillic).assertRefused(400, "Line 2");
        join("application/json; charset=klingon", cyrillic).assertRefused(400, "unknown charset 'klingon'");
    }

    @ParameterizedTest
    @CsvSource({"0.0.0.0, ::1", "::, 127.0.0.1"})
    void aWildcardAddressServesOnlyItsOwnFamily(String bind, String otherLoopback) throws IOException {
        assumeTrue(
                NetworkInterface.getByInetAddress(InetAddress.getAllByName("::1")[0]) != null,
                "this system has no IPv6");
        try (Hosted wide =
                new Hosted(new HostOptions(InetAddress.getByName(bind), 0, true, false, false, Hosted.OPEN.roster()))) {
            assertThat(wide.api.get("/api/ship").status()).isEqualTo(401);
            Api other = new Api(Networks.url(InetAddress.getByName(otherLoopback), wide.server.port()));
            assertThatThrownBy(() -> other.get("/api/ship")).hasCauseInstanceOf(IOException.class);
        }
    }

    @Test
    void theDocumentedNestingLimitIsTheRealOne() throws IOException {
        assertThat(Files.readString(CurlExamplesTest.PAGE)).contains("32 levels");
        hosted.api.post("/api/join", "[".repeat(32) + "]".repeat(32)).assertRefused(400, "must be a JSON object");
        hosted.api.post("/api/join", "[".repeat(33) + "]".repeat(33)).assertRefused(400, "nesting");
    }
}
