package dogwatch.sim.ship.model.commands;

/** The commands that the host carries out, because they need the AI crew or the undo history. */
public enum HostCommand implements ShipCommand {
    /** Lets a quiet spell pass at once. */
    SKIP_AHEAD,
    /** Takes back the game master's last step. */
    UNDO
}
