package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;
import java.util.List;

/**
 * An event that is being played out on the court. Nobody acts until it is over.
 *
 * @param actor the athlete who acts, as they were when it began
 * @param trail the runner's path; or the ball's, from where it was, by the hoop or the blocker, to where it comes down
 * @param after the court when it is over
 */
public record CourtEvent(Type type, Athlete actor, List<Cell> trail, int points, Court after) {
    public static final int TICKS_PER_STEP = 8;

    /** The kind of event, including how it ends. */
    public enum Type {
        RUN(0),
        PASS(30),
        BASKET(96),
        MISS(96),
        BLOCK(66),
        STEAL(40),
        FAILED_STEAL(36),
        /** Both teams run back after a basket. */
        LINE_UP(54);

        private final int ticks;

        Type(int ticks) {
            this.ticks = ticks;
        }
    }

    public int ticks() {
        return type == Type.RUN ? (trail.size() - 1) * TICKS_PER_STEP : type.ticks;
    }
}
