package dogwatch.stations.kit;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import dogwatch.viewmodels.kit.RefitAim;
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

    /** Shows the ship's state. Called about ten times a second, and always before the first frame. */
    public abstract void show(ShipState ship);

    /** Called once a frame, with the seconds since the last frame. */
    public abstract void animate(double seconds);

    /** Handles a key press, and returns whether it was used. {@code fine} is true while the Fine key is held. */
    public abstract boolean press(KeyControl control, boolean fine);

    /** Selects and highlights the control that would meet a goal, without operating it. */
    public abstract void point(Condition goal);

    /** Returns the node selected with the arrow keys, which a magnified view keeps in sight. */
    public Optional<Node> selection() {
        return Optional.empty();
    }

    /** Returns what is selected, for the refits that are used on something. */
    public abstract RefitAim aim();

    /** Returns the key hints for the bar at the bottom of the screen. */
    public abstract List<Hint> hints();
}
