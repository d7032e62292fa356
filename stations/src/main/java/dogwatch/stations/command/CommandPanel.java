package dogwatch.stations.command;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.function.Consumer;

/** The Command station's panel. */
public final class CommandPanel extends StationPanel {
    public CommandPanel(Look look, Consumer<ShipCommand> send) {
        setId("command");
    }

    @Override
    public void show(ShipState ship) {}

    @Override
    public void animate(double seconds) {}

    @Override
    public boolean press(KeyControl control, boolean fine) {
        return false;
    }

    @Override
    public void point(Condition goal) {}

    @Override
    public List<Hint> hints() {
        return List.of();
    }
}
