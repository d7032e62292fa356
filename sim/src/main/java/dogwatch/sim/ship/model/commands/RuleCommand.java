package dogwatch.sim.ship.model.commands;

/** A command that the rules can carry out with nothing but the ship. */
public sealed interface RuleCommand extends ShipCommand
        permits PanelCommand, CrewCommand, HandCommand, GameMasterCommand {}
