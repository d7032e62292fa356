package dogwatch.sim.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Delays values by a fixed number of ticks, for a bot's reaction time or a control that lags. */
public final class Delay<T> {
    private final int ticks;
    private final Deque<T> waiting = new ArrayDeque<>();

    public Delay(int ticks) {
        this.ticks = ticks;
    }

    /** Takes this tick's value and returns the delayed one, or empty until one is old enough. Call it once a tick. */
    public Optional<T> pass(T now) {
        waiting.addLast(now);
        return waiting.size() > ticks ? Optional.of(waiting.removeFirst()) : Optional.empty();
    }

    /** Returns the values that are still delayed, oldest first. */
    public List<T> pending() {
        return List.copyOf(waiting);
    }
}
