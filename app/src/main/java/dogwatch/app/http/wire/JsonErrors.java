package dogwatch.app.http.wire;

import dogwatch.app.format.Json;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Writes JSON errors for requests that Jetty refuses before any route sees them, such as a malformed path. */
public final class JsonErrors implements Request.Handler {
    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        String detail = "The request was refused: " + request.getAttribute(ErrorHandler.ERROR_MESSAGE) + ".";
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        response.write(
                true,
                ByteBuffer.wrap(Json.write(new ApiError.Body(detail)).getBytes(StandardCharsets.UTF_8)),
                callback);
        return true;
    }
}
