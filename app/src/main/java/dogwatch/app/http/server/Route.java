package dogwatch.app.http.server;

import io.javalin.http.HandlerType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One route, with all that both the server and its OpenAPI description need.
 *
 * @param takes the type of its body, if it has one
 * @param queries the names of its query parameters
 * @param handler gives what to answer with, unless the answer is a stream or nothing
 */
@RecordBuilder
record Route(
        HandlerType method,
        String path,
        String summary,
        Access access,
        @Nullable Class<?> takes,
        List<String> queries,
        Answer answer,
        Handler handler)
        implements RouteBuilder.With {
    /** Who may call it. */
    enum Access {
        /** No token is needed. */
        ANYONE,
        CREW,
        MASTER,
        /** A console of the host's own version. These routes are not part of the public API. */
        CONSOLE,
        /** The phone page. It needs a token on any host, and has a crew token's rights whatever that token is. */
        PAGE
    }

    /** The form of a route's response. */
    enum Form {
        ONE,
        CREATED,
        LIST,
        STREAM,
        /** The handler writes the response itself. */
        FILE,
        NOTHING
    }

    record Answer(Form form, Class<?> type) {}

    @FunctionalInterface
    interface Handler {
        Object handle(ApiRequest apiRequest);
    }

    static Route get(String path, String summary) {
        return of(HandlerType.GET, path, summary);
    }

    static Route post(String path, String summary) {
        return of(HandlerType.POST, path, summary);
    }

    private static Route of(HandlerType method, String path, String summary) {
        return new Route(
                method,
                path,
                summary,
                Access.CREW,
                null,
                List.of(),
                new Answer(Form.NOTHING, Void.class),
                apiRequest -> path);
    }

    Route gives(Class<?> type, Handler work) {
        return answering(Form.ONE, type, work);
    }

    Route answering(Form form, Class<?> type, Handler work) {
        return new Route(method, path, summary, access, takes, queries, new Answer(form, type), work);
    }

    /** Sets the handler of a route that responds with a stream, a file or no body. */
    Route does(Form form, Consumer<ApiRequest> work) {
        return answering(form, Void.class, apiRequest -> {
            work.accept(apiRequest);
            return apiRequest;
        });
    }
}
