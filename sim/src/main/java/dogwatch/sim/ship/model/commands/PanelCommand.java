package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;

/** A control on one station's panel. Players and the AI crew have the same ones. */
public sealed interface PanelCommand extends RuleCommand
        permits EngineeringCommand, SensorsCommand, LifeSupportCommand, CaptainCommand, RefitCommand {
    Station station();
}
