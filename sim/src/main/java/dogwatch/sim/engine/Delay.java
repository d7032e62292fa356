package dogwatch.sim.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Hands values back a fixed number of ticks late: a bot's reaction time, or a control that lags. */
public final class Delay<T> {
    private final int ticks;
    private final Deque<T> waiting = new ArrayDeque<>();

    public Delay(int ticks) {
        this.ticks = ticks;
    }

    /** Call once a tick. Empty until the first value is old enough. */
    public Optional<T> pass(T now) {
        waiting.addLast(now);
        return waiting.size() > ticks ? Optional.of(waiting.removeFirst()) : Optional.empty();
    }

    /** The values still on their way, oldest first. */
    public List<T> pending() {
        return List.copyOf(waiting);
    }
}
