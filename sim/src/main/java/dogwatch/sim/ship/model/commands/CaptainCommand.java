package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.Posture;

/** The controls of the Command panel. */
public sealed interface CaptainCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.COMMAND;
    }

    /** Sets the ship's state of alert. */
    @StoredAs("set_alert")
    record SetAlert(Posture posture) implements CaptainCommand {}
}
