package dogwatch.app.http.server;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.BodyReader;
import dogwatch.app.http.wire.BodyText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One request that has passed the {@link AccessGate}.
 *
 * @param requireAdmitted throws if the caller's token has stopped working since then
 */
record ApiRequest(Context http, Caller caller, Runnable requireAdmitted) {
    static final int MOST_BYTES = TextFiles.MEGABYTE;

    String path(String name) {
        return http.pathParam(name);
    }

    /** Whether it is a HEAD request, which must change nothing and wait for nothing. */
    boolean headersOnly() {
        return http.method().equals(HandlerType.HEAD);
    }

    /** Reads the body as JSON. It reads no more than the size limit, whatever length the request declares. */
    JsonNode json() {
        try {
            byte[] bytes = http.req().getContentLengthLong() > MOST_BYTES
                    ? null
                    : http.req().getInputStream().readNBytes(MOST_BYTES + 1);
            if (bytes == null || bytes.length > MOST_BYTES) {
                throw new ApiError(ApiError.TOO_LARGE, "The body is larger than the limit of 1 MB.");
            }
            // A player can be removed while a slow body is still arriving.
            requireAdmitted.run();
            return BodyReader.parse(BodyText.decode(bytes, http.header("Content-Type")));
        } catch (IOException e) {
            throw ApiError.bad("The body did not arrive whole.");
        }
    }

    <T> T body(Class<T> type) {
        return BodyReader.read(json(), type);
    }

    /** Reads the body with the stored-data reader, for the routes that only consoles of this same version use. */
    <T> T consoleBody(Class<T> type) {
        String json = json().toString();
        try {
            return Json.read(json, type);
        } catch (UserError e) {
            throw ApiError.bad("The body is not what a console sends here.");
        }
    }

    int query(String name, int least, int most, int usual) {
        String given = http.queryParam(name);
        if (given != null && !(given.matches("\\d{1,9}") && Numbers.inRange(Integer.parseInt(given), least, most))) {
            throw ApiError.bad("'" + name + "' must be a whole number from " + least + " to " + most + ".");
        }
        return given == null ? usual : Integer.parseInt(given);
    }

    <E extends Enum<E>> Optional<E> query(String name, Class<E> type) {
        return Optional.ofNullable(http.queryParam(name))
                .map(given -> Keys.parse(type, given)
                        .orElseThrow(() ->
                                ApiError.bad("The query has an " + NameMatcher.unknown(name, given, Keys.all(type)))));
    }

    /** Runs a file reader on data from the request, and turns its {@link UserError} into a 400 response. */
    static <T> T reading(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (UserError e) {
            throw ApiError.bad(ErrorText.describe(e));
        }
    }
}
