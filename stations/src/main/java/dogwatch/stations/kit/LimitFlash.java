package dogwatch.stations.kit;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Icon;
import javafx.scene.control.Label;

/** A brief "no change" label, shown with the dull sound that plays when a control is at its limit. */
public final class LimitFlash extends Label {
    private static final double SECONDS = 0.8;
    private static final double LEFT = 360;
    private static final double TOP = 2;

    private double secondsLeft;

    public LimitFlash(Look look) {
        super(look.text("no_change"), Icon.STOP.node());
        Tone.STEEL.on(this).getStyleClass().add("chip");
        setId("no-change");
        setMouseTransparent(true);
        setVisible(false);
        relocate(LEFT, TOP);
    }

    public void show() {
        secondsLeft = SECONDS;
        applyCss();
        autosize();
        setVisible(true);
    }

    public void animate(double seconds) {
        secondsLeft = Math.max(0, secondsLeft - seconds);
        setVisible(secondsLeft > 0);
    }
}
