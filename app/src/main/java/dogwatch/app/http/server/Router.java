package dogwatch.app.http.server;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.Json;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.JsonErrors;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.sim.contract.RefusedException;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.MethodNotAllowedResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Registers routes behind the {@link AccessGate}, and turns every failure into a status and a JSON message. */
final class Router {
    private static final Logger LOG = Logger.getLogger(Router.class.getName());

    private static final long MOST_DISCARDED_BYTES = 16L * TextFiles.MEGABYTE;

    private final AccessGate gate;
    private final PlayerRegister players;
    private final List<Route> routes;

    Router(AccessGate gate, PlayerRegister players, List<Route> routes) {
        this.players = players;
        this.gate = gate;
        this.routes = routes;
    }

    void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.modifyServer(server -> server.setErrorHandler(new JsonErrors()));
        config.routes.before(gate::screen);
        config.http.prefer405over404 = true;
        for (Route route : routes) {
            config.routes.addHttpHandler(route.method(), route.path(), request -> serve(route, request));
            if (route.method().equals(HandlerType.GET)) {
                // Javalin's own answer to HEAD is always 200. Jetty leaves out the body that this handler writes.
                config.routes.addHttpHandler(HandlerType.HEAD, route.path(), request -> serve(route, request));
            }
        }
        config.routes.exception(MethodNotAllowedResponse.class, Router::refuseMethod);
        config.routes.exception(Exception.class, (failure, request) -> refuse(asError(failure), request));
        config.routes.exception(
                HttpResponseException.class,
                (failure, request) -> refuse(
                        new ApiError(
                                failure.getStatus(),
                                failure.getStatus() == ApiError.NOT_FOUND
                                        ? ErrorText.say("router.there_no_such")
                                        : ErrorText.describe(failure)),
                        request));
    }

    private void serve(Route route, Context request) {
        Caller caller = switch (route.access()) {
            case ANYONE -> Caller.ANONYMOUS;
            case PAGE -> gate.identifyAsCrew(request);
            case CREW, MASTER, CONSOLE -> gate.identify(request);
        };
        if (route.access() == Route.Access.MASTER) {
            caller.needMaster();
        } else if (route.access() == Route.Access.CONSOLE) {
            checkVersion(request.header(ShipUpdate.VERSION_HEADER));
        }
        if (route.access() != Route.Access.ANYONE) {
            // A page's own routes check its name, and say that it is taken rather than that the page is forbidden.
            players.note(caller, route.method().equals(HandlerType.POST) && route.access() != Route.Access.PAGE);
        }
        Route.Form form = route.answer().form();
        Object answer = route.handler().handle(new ApiRequest(request, caller, () -> gate.requireAdmitted(caller)));
        if (form == Route.Form.STREAM || form == Route.Form.FILE) {
            return;
        }
        request.status(OpenApi.status(form));
        if (form != Route.Form.NOTHING) {
            send(answer, request);
        }
    }

    private static void refuseMethod(MethodNotAllowedResponse failure, Context request) {
        // The only detail is the list of methods that the path has.
        String allowed = String.join(", ", failure.getDetails().values());
        refuse(
                new ApiError(
                        ApiError.WRONG_METHOD,
                        ErrorText.say("router.wrong_method", request.req().getMethod(), allowed)),
                request.header("Allow", allowed));
    }

    static void checkVersion(@Nullable String version) {
        if (!ShipUpdate.VERSION.equals(version)) {
            throw new ApiError(ApiError.CONFLICT, ErrorText.say("router.console_ship_host"));
        }
    }

    private static ApiError asError(Throwable thrown) {
        Throwable failure = thrown instanceof CompletionException ? requireNonNull(thrown.getCause()) : thrown;
        if (failure instanceof ApiError error) {
            return error;
        } else if (failure instanceof RefusedException refusal) {
            return ApiError.of(refusal);
        } else if (failure instanceof UserError trouble) {
            return new ApiError(ApiError.FAULT, ErrorText.describe(trouble));
        }
        LOG.log(Level.SEVERE, "A request failed", failure);
        return new ApiError(ApiError.FAULT, ErrorText.say("router.host_failed_on"));
    }

    private static void refuse(ApiError error, Context request) {
        if (error.status() == ApiError.UNAUTHORIZED) {
            request.header("WWW-Authenticate", "Bearer");
        } else if (error.status() == ApiError.TOO_MANY) {
            request.header("Retry-After", Long.toString(error.retrySeconds()));
        }
        send(new ApiError.Body(String.valueOf(error.getMessage())), request.status(error.status()));
    }

    private static void send(Object answer, Context request) {
        byte[] json = Json.writeInWords(answer).getBytes(StandardCharsets.UTF_8);
        request.contentType("application/json").res().setContentLength(json.length);
        try {
            request.res().getOutputStream().write(json);
            request.res().flushBuffer();
            discardUnread(request.req().getInputStream());
        } catch (IOException | IllegalStateException e) {
            LOG.log(Level.FINE, "The client went away, or never sent its body", e);
        }
    }

    /** Drains the body. Closing with unread bytes resets the connection, so the client could miss the response. */
    private static void discardUnread(InputStream body) throws IOException {
        long left = MOST_DISCARDED_BYTES;
        for (long skipped = body.skip(left); skipped > 0; skipped = body.skip(left)) {
            left -= skipped;
        }
    }
}
