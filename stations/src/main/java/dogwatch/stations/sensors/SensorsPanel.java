package dogwatch.stations.sensors;

import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.ShipCommand;
import dogwatch.sim.ship.ShipState;
import dogwatch.stations.Instrument;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.function.Consumer;

/** The Sensors instrument. */
public final class SensorsPanel extends Instrument {
    public SensorsPanel(Look look, Consumer<ShipCommand> send) {}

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
