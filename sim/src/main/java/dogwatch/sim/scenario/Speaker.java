package dogwatch.sim.scenario;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whoever says a line, or puts a decision to the crew.
 *
 * @param id how a scenario names them; null for the callers that the ship makes up
 * @param picture the name of the author's picture, which is shown in place of the portrait
 */
public record Speaker(
        @Nullable String id,
        Message name,
        Portrait portrait,
        @Nullable String picture) {
    public static final Speaker CAPTAIN = aboard(Portrait.VARGA);

    /** The ship's own people, whom any scenario can give a line. */
    public static final List<Speaker> CREW =
            List.of(CAPTAIN, aboard(Portrait.OKAFOR), aboard(Portrait.LINDQVIST), aboard(Portrait.TANAKA));

    public static Speaker of(Message name, Portrait portrait) {
        return new Speaker(null, name, portrait, null);
    }

    private static Speaker aboard(Portrait portrait) {
        return new Speaker(Keys.of(portrait), Message.name("speaker", portrait), portrait, null);
    }
}
