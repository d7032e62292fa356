package dogwatch.sim.ship;

import dogwatch.sim.contract.Station;

/** A control on one station's panel. Players and the AI crew have the same ones. */
public interface PanelCommand extends RuleCommand {
    Station station();
}
