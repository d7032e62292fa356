package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.ship.model.ShipEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class EventsTest {
    private final Hosted hosted = new Hosted(Hosted.OPEN);

    @AfterEach
    void close() {
        hosted.close();
    }

    private void announce(String text) {
        hosted.host
                .apply(view -> ship -> ship.log(new ShipEvent.Announced(text)))
                .join();
    }

    private static List<String> until(Iterator<String> lines, String wanted) {
        List<String> seen = new ArrayList<>(List.of(""));
        while (!seen.get(seen.size() - 1).contains(wanted)) {
            seen.add(lines.next());
        }
        return seen;
    }

    @Test
    void aStreamTellsOfAGameAndResumesAfterItsLastId() {
        List<String> seen;
        try (Stream<String> lines = hosted.api.lines("/api/events")) {
            hosted.api.post("/api/tasks/bus-a/start-minigame", "").json();
            hosted.api
                    .post("/api/tasks/bus-a/complete-minigame", "{'outcome': 'success', 'score': 7, 'time_taken': 1}")
                    .json();
            seen = until(lines.iterator(), "\"score\"");
        }
        assertThat(seen)
                .endsWith(
                        "event: minigame_completed",
                        "data: {\"kind\":\"minigame_completed\",\"task_id\":\"bus-a\",\"minigame_type\":\"wire_reroute\",\"outcome\":\"success\",\"score\":7,\"at\":0}");

        announce("while\naway");
        try (Stream<String> lines = hosted.api
                .with("Last-Event-ID", seen.get(seen.size() - 3).substring("id: ".length()))
                .lines("/api/events")) {
            assertThat(until(lines.iterator(), "while\\naway"))
                    .filteredOn(line -> line.startsWith("event"))
                    .containsExactly("event: announced");
        }
        try (Stream<String> lines = hosted.api.with("Last-Event-ID", "5").lines("/api/events")) {
            assertThat(until(lines.iterator(), "event:")).endsWith("event: gap");
        }
    }

    @Test
    void aNewWatchIsAnnouncedBeforeItsOtherEventsAndCanBeResumedFrom() {
        List<String> seen;
        String watchId;
        try (Stream<String> lines = hosted.api.lines("/api/events")) {
            watchId = hosted.api
                    .post("/api/watch", "{'scenario': 'dark-water'}")
                    .json()
                    .get("watch_id")
                    .asText();
            seen = until(lines.iterator(), "data:");
        }
        assertThat(seen)
                .endsWith(
                        "id: 20000000",
                        "event: watch_started",
                        "data: {\"kind\":\"watch_started\",\"watch_id\":\"" + watchId
                                + "\",\"name\":\"Dark Water\",\"at\":0}");

        announce("later");
        try (Stream<String> lines = hosted.api.with("Last-Event-ID", "20000000").lines("/api/events")) {
            assertThat(until(lines.iterator(), "later")).doesNotContain("event: gap", "event: watch_started");
        }
        try (Stream<String> lines = hosted.api.with("Last-Event-ID", "0").lines("/api/events")) {
            assertThat(until(lines.iterator(), "event:")).endsWith("id: 10000000", "event: watch_started");
        }
    }

    @Test
    void aClientThatStopsReadingIsDroppedWhileAnotherGetsEverything() throws IOException {
        String filler = "x".repeat(4000);
        try (Socket stalled = new Socket();
                Stream<String> lines = hosted.api.lines("/api/events")) {
            stalled.setReceiveBufferSize(1024);
            stalled.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), hosted.server.port()));
            stalled.getOutputStream()
                    .write("GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(StandardCharsets.UTF_8));
            Await.until("both streams", () -> hosted.server.listeners() == 2);
            Iterator<String> reader = lines.iterator();
            int sent = 0;
            while (hosted.server.listeners() == 2) {
                String last = "batch " + sent;
                hosted.host
                        .apply(view -> ship -> IntStream.rangeClosed(1, 100)
                                .forEach(index -> ship.log(new ShipEvent.Announced(index == 100 ? last : filler))))
                        .join();
                sent += 100;
                assertThat(until(reader, last))
                        .filteredOn("event: announced"::equals)
                        .hasSize(100);
            }
            assertThat(sent).as("the backlog, and what the sockets hold").isBetween(1000, 5000);
        }
    }
}
