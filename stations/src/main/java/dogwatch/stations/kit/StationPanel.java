package dogwatch.stations.kit;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.viewmodels.kit.RefitAim;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** A station's large live panel. It draws the ship as that station sees it, and turns keys and clicks into commands. */
public abstract class StationPanel extends Pane {
    public static final double WIDTH = 1144;
    public static final double HEIGHT = 660;

    /** The width that every plate fits in large text. It is what the largest scale leaves. */
    public static final double NARROW_WIDTH = 780;

    /** The width that the column of cards takes beside a panel. */
    public static final double SIDE_ROOM = 412;

    private static final double LARGE_MARGINS = 20;

    protected StationPanel() {
        LargeText.fixed(this);
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
    }

    /** Returns the width that there is for plates in large text. The cards stay beside them if both fit. */
    public static double room(Look look) {
        double whole = LargeText.screenWidth(look) - LARGE_MARGINS;
        return whole - SIDE_ROOM >= NARROW_WIDTH ? whole - SIDE_ROOM : whole;
    }

    /** Returns whether the cards have room beside this panel in large text. */
    public final boolean leavesRoomForCards(Look look) {
        return getMinWidth() + SIDE_ROOM <= LargeText.screenWidth(look) - LARGE_MARGINS;
    }

    /** In large text, puts the visible plates in centred rows, as many to a row as fit, and takes the size that results. */
    protected final void flow(Look look, List<? extends Region> plates) {
        if (!LargeText.on(look)) {
            return;
        }
        Dimension2D size = PlateFlow.arrange(plates, room(look));
        setMinSize(size.getWidth(), size.getHeight());
        setPrefSize(size.getWidth(), size.getHeight());
        setMaxSize(size.getWidth(), size.getHeight());
        if (plates.get(0).getParent() instanceof PanelPart face) {
            face.resize(size.getWidth(), size.getHeight());
        }
    }

    /** Shows the ship's state. Called about ten times a second, and always before the first frame. */
    public abstract void show(ShipState ship);

    /** Called once a frame, with the seconds since the last frame. */
    public abstract void animate(double seconds);

    /** Handles a key press, and returns whether it was used. {@code fine} is true while the Fine key is held. */
    public abstract boolean press(KeyControl control, boolean fine);

    /** Selects and highlights the control that would meet a goal, without operating it. */
    public abstract void point(Condition goal);

    /** Returns the part that a key has just worked or selected, which large text scrolls to. */
    public abstract Optional<Node> workedBy(KeyControl control);

    /** Returns a line that must stay in view in large text, wherever the plates have been scrolled to. */
    public Optional<Label> pinnedLine() {
        return Optional.empty();
    }

    /** Returns what is selected, for the refits that are used on something. */
    public abstract RefitAim aim();

    /** Returns the key hints for the bar at the bottom of the screen. */
    public abstract List<Hint> hints();
}
