package dogwatch.app.host;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.sim.engine.Match;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;

/**
 * An attempt that a console may play.
 *
 * @param soFar its setup and any moves made so far
 * @param ship the ship when the attempt was opened, for showing the stakes
 */
public record OpenAttempt(String id, Task task, RecordedMatch<?, ?, ?> soFar, boolean resumed, ShipState ship) {
    /** Starts the match, or resumes it paused. This runs the game's own code, which may throw. */
    public Match<?, ?, ?> match() {
        return resumed ? soFar.resume() : soFar.start();
    }
}
