package dogwatch.app.http.server;

import dogwatch.app.http.wire.ApiError;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;

/** The open streams of one kind. */
final class EventStreams<T> {
    static final int MOST = 64;

    private final List<EventStream<T>> open = new CopyOnWriteArrayList<>();

    synchronized EventStream<T> add(ApiRequest request) {
        if (open.size() >= MOST) {
            throw new ApiError(ApiError.TOO_MANY, "The host already has its limit of " + MOST + " such streams.");
        }
        EventStream<T> feed = new EventStream<>(request);
        open.add(feed);
        return feed;
    }

    /** Blocks until the client has gone. */
    void run(EventStream<T> feed, String opening, Function<List<T>, String> wording) {
        try {
            feed.run(opening, wording);
        } finally {
            open.remove(feed);
        }
    }

    void offer(T message) {
        open.forEach(feed -> feed.offer(message));
    }

    void drop(Predicate<Caller> whose) {
        open.stream().filter(feed -> whose.test(feed.caller())).forEach(EventStream::drop);
    }

    int size() {
        return open.size();
    }
}
