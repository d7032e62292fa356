package dogwatch.app.host;

import dogwatch.sim.contract.MiniGameResult;
import org.jspecify.annotations.Nullable;

/**
 * A result as it reaches the host.
 *
 * @param attemptId null for whichever attempt the task has, or last had
 * @param sender null for a caller who may submit on behalf of any player
 */
public record Submission(
        String taskId, @Nullable String attemptId, @Nullable String sender, Evidence evidence) {
    /** The evidence for a result: a recording or a bare report. */
    public sealed interface Evidence {}

    /** A recording, which the host replays to derive the result. */
    public record Recorded(String text) implements Evidence {}

    /** A result with no recording, which the host trusts but marks as unverified. */
    public record Reported(MiniGameResult result) implements Evidence {}
}
