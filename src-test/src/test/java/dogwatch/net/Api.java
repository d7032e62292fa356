package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.Stream;

/** A script's view of a host. */
public record Api(URI address, List<String> headers) {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    /** One answer. */
    public record Reply(int status, String text) {
        public JsonNode json() {
            assertThat(status).as(text).isBetween(200, 201);
            return Json.read(text, JsonNode.class);
        }

        public void assertRefused(int wanted, String detail) {
            assertThat(status).as(text).isEqualTo(wanted);
            assertThat(Json.read(text, JsonNode.class).get("detail").asText()).contains(detail);
        }
    }

    public Api(URI address) {
        this(address, List.of());
    }

    public Api with(String header, String value) {
        return new Api(
                address,
                Stream.concat(headers.stream(), Stream.of(header, value)).toList());
    }

    public Api joinedAs(String name, String code) {
        return with(
                "Authorization",
                "Bearer "
                        + post("/api/join", Json.object().put("name", name).put("code", code))
                                .json()
                                .get("token")
                                .asText());
    }

    public Reply get(String path) {
        return send(request(path).GET());
    }

    /** Single quotes stand for double ones. */
    public Reply post(String path, String body) {
        return post(path, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
    }

    public Reply post(String path, JsonNode body) {
        return post(path, HttpRequest.BodyPublishers.ofString(body.toString()));
    }

    Reply post(String path, HttpRequest.BodyPublisher body) {
        return send(request(path).POST(body));
    }

    /** For a test of the method or the headers. */
    HttpResponse<String> exchange(String method, String path, String body) {
        return HTTP.sendAsync(
                        request(path)
                                .method(method, HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** Close it to hang up. */
    Stream<String> lines(String path) {
        return HTTP.sendAsync(request(path).GET().build(), HttpResponse.BodyHandlers.ofLines())
                .join()
                .body();
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(path));
        return headers.isEmpty() ? request : request.headers(headers.toArray(String[]::new));
    }

    private static Reply send(HttpRequest.Builder request) {
        HttpResponse<String> response = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        return new Reply(response.statusCode(), response.body());
    }
}
