package dogwatch.stations.kit;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** A station's large live panel. It draws the ship as that station sees it, and turns keys and clicks into commands. */
public abstract class StationPanel extends Pane {
    public static final double WIDTH = 1144;
    public static final double HEIGHT = 660;

    protected StationPanel() {
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
    }

    /** About ten times a second, and always before the first frame. */
    public abstract void show(ShipState ship);

    /** Once a frame, with the seconds since the last. */
    public abstract void animate(double seconds);

    /** Says whether the control means something here. Fine is set while its key is held. */
    public abstract boolean press(KeyControl control, boolean fine);

    /** Selects and marks what must be worked to meet a goal, without working it. */
    public abstract void point(Condition goal);

    /** What the arrows have picked out, which a magnified view keeps in sight. */
    public Optional<Node> selection() {
        return Optional.empty();
    }

    /** For the bar along the foot of the screen. */
    public abstract List<Hint> hints();
}
