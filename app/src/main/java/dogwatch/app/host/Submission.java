package dogwatch.app.host;

import dogwatch.sim.contract.MiniGameResult;
import org.jspecify.annotations.Nullable;

/**
 * A result as it reaches the host.
 *
 * @param attemptId absent for whichever attempt the task has, or last had
 * @param sender absent for someone who may answer for any player
 */
public record Submission(
        String taskId, @Nullable String attemptId, @Nullable String sender, Evidence evidence) {
    /** What the result rests on. */
    public sealed interface Evidence {}

    /** The host replays it, and derives the result. */
    public record Recorded(String text) implements Evidence {}

    /** The host takes it on trust, and marks it as not verified. */
    public record Reported(MiniGameResult result) implements Evidence {}
}
