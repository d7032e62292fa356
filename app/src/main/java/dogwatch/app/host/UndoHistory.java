package dogwatch.app.host;

import dogwatch.sim.ship.rules.gamemaster.UndoStep;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The game master's commands that can still be undone, newest last. */
final class UndoHistory {
    /** Limited because each step holds the whole ship's state from before and after it. */
    static final int MOST_STEPS = 100;

    private final Deque<UndoStep> steps = new ArrayDeque<>();

    void add(UndoStep step) {
        steps.addLast(step);
        if (steps.size() > MOST_STEPS) {
            steps.removeFirst();
        }
    }

    Optional<UndoStep> latest() {
        return Optional.ofNullable(steps.peekLast());
    }

    void dropLatest() {
        steps.removeLast();
    }

    void clear() {
        steps.clear();
    }
}
