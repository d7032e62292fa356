package dogwatch.fx.overlay;

import java.util.Optional;

/**
 * The game master's pause, during which a task's game may not run.
 *
 * @param startShip ends the pause. It is present only on a console that may give the game master's commands
 */
public record ShipPause(Optional<Runnable> startShip) {}
