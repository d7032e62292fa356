package dogwatch.sim.ship.model.hands;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.Door;
import java.util.List;

/** What a hand is doing on the spot. Walking away ends it. */
public sealed interface HandWork {
    /** Waiting for Life support to answer the request with that id. */
    @StoredAs("knocking")
    record Knocking(Door door, String taskId) implements HandWork {}

    /** Winding a door open. */
    @StoredAs("cranking")
    record Cranking(Door door, long doneAt) implements HandWork {}

    /** Using the extinguisher on the room's fire. */
    @StoredAs("spraying")
    record Spraying() implements HandWork {}

    /**
     * Doing a job's chores. Each is dealt anew from the seed whenever it is needed, so only its values are kept.
     *
     * @param done how many of the {@code count} chores are finished
     * @param values how the present chore stands, in its own terms
     * @param lockedUntil after a slip, the time before which the panel takes no input
     * @param touchedAt when they last began or worked it
     */
    @StoredAs("chores")
    record Chores(
            String jobId,
            int difficulty,
            int count,
            int done,
            List<Integer> values,
            int slips,
            long lockedUntil,
            long touchedAt)
            implements HandWork {
        public Chores {
            values = List.copyOf(values);
        }

        public Chores moved(List<Integer> next) {
            return new Chores(jobId, difficulty, count, done, next, slips, lockedUntil, touchedAt);
        }

        public Chores slipped(long until) {
            return new Chores(jobId, difficulty, count, done, values, slips + 1, until, touchedAt);
        }

        public Chores oneMoreDone() {
            return new Chores(jobId, difficulty, count, done + 1, List.of(), slips, lockedUntil, touchedAt);
        }

        public Chores touched(long now) {
            return new Chores(jobId, difficulty, count, done, values, slips, lockedUntil, now);
        }
    }
}
