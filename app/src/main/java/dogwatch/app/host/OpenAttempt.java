package dogwatch.app.host;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.sim.engine.Match;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;

/**
 * An attempt that a console may now play.
 *
 * @param soFar its setup, and its moves if it has been played before
 * @param ship as it stood, for showing the stakes
 */
public record OpenAttempt(String id, Task task, RecordedMatch<?, ?, ?> soFar, boolean resumed, ShipState ship) {
    /** A resumed match comes back paused. This runs the game's own code, which may throw. */
    public Match<?, ?, ?> match() {
        return resumed ? soFar.resume() : soFar.start();
    }
}
