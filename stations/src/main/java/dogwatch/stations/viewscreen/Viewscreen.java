package dogwatch.stations.viewscreen;

import dogwatch.sim.ship.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import javafx.scene.layout.StackPane;

/** The ship for a projector. */
public final class Viewscreen extends StackPane {
    public Viewscreen(Look look, FrameClock clock) {}

    public void show(ShipState ship) {}
}
