package dogwatch.app.http.server;

import dogwatch.app.http.wire.ApiError;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The open streams of one kind. */
final class EventStreams<T> {
    static final int MOST = 64;

    private final List<EventStream<T>> open = new CopyOnWriteArrayList<>();

    synchronized EventStream<T> add(ApiRequest request) {
        if (open.size() >= MOST) {
            throw new ApiError(ApiError.TOO_MANY, "The host already has its limit of " + MOST + " such streams.");
        }
        EventStream<T> eventStream = new EventStream<>(request);
        open.add(eventStream);
        return eventStream;
    }

    /** Writes one stream, blocks until its client has gone, and then forgets it. */
    void run(EventStream<T> eventStream, Supplier<String> opening, Function<List<T>, String> wording) {
        try {
            eventStream.run(opening.get(), wording);
        } finally {
            open.remove(eventStream);
        }
    }

    void offer(T message) {
        open.forEach(eventStream -> eventStream.offer(message));
    }

    void offerTo(Predicate<Caller> whom, T message) {
        open.stream()
                .filter(eventStream -> whom.test(eventStream.caller()))
                .forEach(eventStream -> eventStream.offer(message));
    }

    boolean reaches(Predicate<Caller> whom) {
        return open.stream().anyMatch(eventStream -> whom.test(eventStream.caller()));
    }

    void drop(Predicate<Caller> whose) {
        open.stream().filter(eventStream -> whose.test(eventStream.caller())).forEach(EventStream::drop);
    }

    int size() {
        return open.size();
    }
}
