package dogwatch.page;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.http.page.PageCalls;
import io.fabric8.zjsonpatch.JsonPatch;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.stream.Stream;

/** Makes a page's requests with no browser. */
record PageClient(URI host, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** JSON may be written with single quotes. */
    HttpResponse<String> post(String route, String json, String... headers) {
        return send(request(PageCalls.ROOT + "/" + route, headers)
                .POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"'))));
    }

    HttpResponse<String> get(String path, String... headers) {
        return send(request(path, headers));
    }

    /** Returns what the page would show now. */
    JsonNode view() {
        try (Stream<String> lines = HTTP.sendAsync(
                        request(PageCalls.ROOT + "/views").build(), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()) {
            return JsonPatch.apply(
                    Json.read(lines.findFirst().orElseThrow().substring("data: ".length()), JsonNode.class),
                    Json.object());
        }
    }

    private HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(host.resolve(path));
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        return headers.length == 0 ? request : request.headers(headers);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }
}
