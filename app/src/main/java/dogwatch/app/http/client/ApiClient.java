package dogwatch.app.http.client;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.app.http.wire.ShipUpdate;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Blocking calls to one host. A refusal is an {@link ApiError}, and no answer at all an {@link IOException}. */
final class ApiClient {
    private static final Duration CONNECTING = Duration.ofSeconds(2);
    private static final Duration ANSWERING = Duration.ofSeconds(5);
    private static final int FIRST_ERROR = 300;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(CONNECTING)
            .build();
    private final URI address;
    private volatile @Nullable String token;

    ApiClient(URI address) {
        this.address = address;
    }

    static String inPath(String id) {
        return URLEncoder.encode(id, StandardCharsets.UTF_8).replace("+", "%20");
    }

    URI address() {
        return address;
    }

    Replies.Pass join(@Nullable String code, String name) throws IOException {
        Replies.Pass pass =
                read(post("/api/join", new Requests.Join(code, name, ShipUpdate.VERSION)), Replies.Pass.class);
        token = pass.token();
        return pass;
    }

    /** Trades an earlier token for one under that name. A code is needed only to change the role. */
    Replies.Pass rejoin(String earlierToken, @Nullable String code, String name) throws IOException {
        token = earlierToken;
        Replies.Pass pass = read(
                post("/api/console/rejoin", new Requests.Join(code, name, ShipUpdate.VERSION)), Replies.Pass.class);
        token = pass.token();
        return pass;
    }

    String get(String path) throws IOException {
        return text(request(path).GET());
    }

    String post(String path) throws IOException {
        return post(path, Json.object());
    }

    String post(String path, Object body) throws IOException {
        return text(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body))));
    }

    InputStream stream(String path) throws IOException {
        HttpResponse<InputStream> response = send(request(path).GET(), HttpResponse.BodyHandlers.ofInputStream());
        if (response.statusCode() >= FIRST_ERROR) {
            try (InputStream body = response.body()) {
                throw refusal(response.statusCode(), new String(body.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return response.body();
    }

    <T> T read(String text, Class<T> type) throws IOException {
        try {
            return Optional.ofNullable(Json.read(text, type))
                    .orElseThrow(() -> new IOException(ErrorText.say("api_client.what_answers_there")));
        } catch (UserError e) {
            throw new IOException(ErrorText.say("api_client.what_answers_there"), e);
        }
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(path))
                .timeout(ANSWERING)
                .header(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);
        String held = token;
        return held == null ? request : request.header("Authorization", "Bearer " + held);
    }

    private String text(HttpRequest.Builder request) throws IOException {
        HttpResponse<String> response = send(request, HttpResponse.BodyHandlers.ofString(StandardCharsets.UTF_8));
        if (response.statusCode() >= FIRST_ERROR) {
            throw refusal(response.statusCode(), response.body());
        }
        return response.body();
    }

    private ApiError refusal(int status, String body) throws IOException {
        return new ApiError(status, read(body, ApiError.Body.class).detail());
    }

    private <T> HttpResponse<T> send(HttpRequest.Builder request, HttpResponse.BodyHandler<T> reader)
            throws IOException {
        try {
            return http.send(request.build(), reader);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(ErrorText.say("api_client.console_closing"), e);
        }
    }
}
