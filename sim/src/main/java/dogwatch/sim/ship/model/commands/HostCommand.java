package dogwatch.sim.ship.model.commands;

/** The commands that need more than the ship: its crew, or its past. */
public enum HostCommand implements ShipCommand {
    /** Lets a quiet spell pass at once. */
    SKIP_AHEAD,
    /** Takes back the game master's last step. */
    UNDO
}
