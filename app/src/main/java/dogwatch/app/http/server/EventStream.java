package dogwatch.app.http.server;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;

/** One client's stream of server-sent events. The host thread never waits on its queue, so no client can slow it. */
final class EventStream<T> {
    /** A client that falls this many messages behind is dropped. */
    static final int BACKLOG = 1000;

    private static final long BEAT_MILLIS = 1000;

    private final ApiRequest request;
    private final EndPoint socket;
    private final BlockingQueue<T> waiting = new LinkedBlockingQueue<>(BACKLOG);
    private volatile boolean dropped;

    EventStream(ApiRequest request) {
        this.request = request;
        socket = ServletContextRequest.getServletContextRequest(request.http().req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
    }

    Caller caller() {
        return request.caller();
    }

    void offer(T message) {
        if (!waiting.offer(message)) {
            drop();
        }
    }

    /** Ends the stream. Closing the socket also frees a write that is blocked on it. */
    void drop() {
        dropped = true;
        socket.close();
    }

    /**
     * Writes the stream until the client has gone. {@code wording} formats each batch of waiting messages, and gets an
     * empty batch after a second with none.
     */
    void run(String opening, Function<List<T>, String> wording) {
        request.http()
                .contentType("text/event-stream; charset=utf-8")
                .header("Cache-Control", "no-cache")
                .header("Connection", "close");
        if (request.headersOnly()) {
            return;
        }
        try {
            OutputStream out = request.http().res().getOutputStream();
            for (String text = opening; !dropped; text = wording.apply(take())) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
                out.flush();
            }
        } catch (IOException gone) {
            drop();
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private List<T> take() throws InterruptedException {
        List<T> batch = new ArrayList<>();
        Optional.ofNullable(waiting.poll(BEAT_MILLIS, TimeUnit.MILLISECONDS)).ifPresent(batch::add);
        waiting.drainTo(batch);
        return batch;
    }
}
