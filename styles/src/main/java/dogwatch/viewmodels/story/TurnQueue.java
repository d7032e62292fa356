package dogwatch.viewmodels.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Things that are shown one at a time, each for its turn. The last stays until another comes. Times are milliseconds. */
final class TurnQueue<T> {
    /** Says how long a thing's turn is, given how long it has had to wait. */
    @FunctionalInterface
    interface TurnLength<T> {
        long of(T thing, long waited);
    }

    private record Queued<T>(T thing, long at) {}

    private final TurnLength<T> length;
    private final List<Queued<T>> queue = new ArrayList<>();
    private long turnFrom;
    private long now;

    TurnQueue(TurnLength<T> length) {
        this.length = length;
    }

    void add(T thing, long at) {
        if (queue.isEmpty()) {
            turnFrom = at;
        }
        queue.add(new Queued<>(thing, at));
    }

    void advanceTo(long time) {
        now = time;
        while (queue.size() > 1 && now >= turnEnd()) {
            turnFrom = Math.max(turnEnd(), queue.get(1).at());
            queue.remove(0);
        }
    }

    void removeIf(Predicate<T> unwanted) {
        if (!queue.isEmpty() && unwanted.test(queue.get(0).thing())) {
            turnFrom = now;
        }
        queue.removeIf(queued -> unwanted.test(queued.thing()));
    }

    /** Returns the thing whose turn it is, or was last, and then those that wait. */
    List<T> all() {
        return queue.stream().map(Queued::thing).toList();
    }

    /** Returns the thing whose turn it is, or whose turn ended less than so long ago. */
    Optional<T> current(long lingering) {
        return queue.isEmpty() || now - turnEnd() >= lingering
                ? Optional.empty()
                : Optional.of(queue.get(0).thing());
    }

    private long turnEnd() {
        Queued<T> first = queue.get(0);
        return turnFrom + length.of(first.thing(), turnFrom - first.at());
    }
}
