package dogwatch.sim.ship.model.commands;

/** What a console can ask of the ship. */
public sealed interface ShipCommand permits RuleCommand, HostCommand {}
