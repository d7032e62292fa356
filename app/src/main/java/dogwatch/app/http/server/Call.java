package dogwatch.app.http.server;

import dogwatch.app.format.Names;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Bodies;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;

/** One request that has got past the gate. */
record Call(Context http, Caller caller) {
    static final int MOST_BYTES = TextFiles.MEGABYTE;

    String path(String name) {
        return http.pathParam(name);
    }

    /** Reads no more than the limit, whatever length the request declares. */
    String text() {
        try {
            byte[] bytes = http.req().getContentLengthLong() > MOST_BYTES
                    ? null
                    : http.req().getInputStream().readNBytes(MOST_BYTES + 1);
            if (bytes == null || bytes.length > MOST_BYTES) {
                throw new ApiError(ApiError.TOO_LARGE, "The body is larger than the limit of 1 MB.");
            }
            return TextFiles.decode(bytes);
        } catch (IOException e) {
            throw ApiError.bad("The body did not arrive whole.");
        }
    }

    <T> T body(Class<T> type) {
        return Bodies.read(Bodies.parse(text()), type);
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
                        .orElseThrow(
                                () -> ApiError.bad("The query has an " + Names.unknown(name, given, Keys.all(type)))));
    }

    /** For what is read from the request by code that takes any fault for a user's error in a file. */
    static <T> T reading(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (UserError e) {
            throw ApiError.bad(String.valueOf(e.getMessage()));
        }
    }
}
