package dogwatch.app.tools.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.host.DaemonThreads;
import dogwatch.app.http.page.PageCalls;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.page.view.PageAction;
import io.fabric8.zjsonpatch.JsonPatch;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the requests of a phone's page and keeps its view, with no browser to draw it. */
final class BenchPage implements AutoCloseable {
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, DaemonThreads.named("page"));
    private final URI host;
    private String token = "";
    private JsonNode view = Json.object();

    /** Joins, asks for the seat, and then tells the listener of each view on a thread of its own. */
    @SuppressWarnings("FutureReturnValueIgnored") // a page that fails stops seeing taps, which the bench reports
    BenchPage(URI host, String name, @Nullable String seat, Consumer<JsonNode> listener) {
        this.host = host;
        token = Json.read(post("join", new PageCalls.Join(null, name)), Replies.Pass.class)
                .token();
        post("arrive", new PageCalls.Arrival(seat));
        Stream<String> lines = http.sendAsync(request("views").build(), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body();

        threads.submit(() -> lines.filter(line -> !line.isEmpty()).forEach(line -> {
            view = JsonPatch.apply(Json.read(line.substring("data: ".length()), JsonNode.class), view);
            listener.accept(view);
        }));
        threads.scheduleAtFixedRate(() -> post("ping", Json.object()), 1, 1, TimeUnit.SECONDS);
    }

    void press(PageAction action) {
        post("press", new PageCalls.Pressed(action));
    }

    private String post(String route, Object body) {
        return http.sendAsync(
                        request(route)
                                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
    }

    private HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(host.resolve(PageCalls.ROOT + "/" + route))
                .header("Authorization", "Bearer " + token);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
