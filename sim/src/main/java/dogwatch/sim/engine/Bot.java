package dogwatch.sim.engine;

import java.util.List;

/** A computer player. It knows only the views that it is handed. */
@FunctionalInterface
public interface Bot<V, A> {
    /** Called once a tick with its seat's view; returns the moves to make now, usually none. */
    List<A> decide(V view);
}
