package dogwatch.app.http.server;

import dogwatch.app.http.wire.ApiError;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;

/** The open streams of one kind. */
final class Feeds<T> {
    static final int MOST = 64;

    private final List<Feed<T>> open = new CopyOnWriteArrayList<>();

    synchronized Feed<T> add(Call call) {
        if (open.size() >= MOST) {
            throw new ApiError(ApiError.TOO_MANY, "The host already has its limit of " + MOST + " such streams.");
        }
        Feed<T> feed = new Feed<>(call);
        open.add(feed);
        return feed;
    }

    /** Blocks until the client has gone. */
    void run(Feed<T> feed, String opening, Function<List<T>, String> wording) {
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
        open.stream().filter(feed -> whose.test(feed.caller())).forEach(Feed::drop);
    }

    int size() {
        return open.size();
    }
}
