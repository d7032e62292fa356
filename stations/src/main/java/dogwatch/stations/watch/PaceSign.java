package dogwatch.stations.watch;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import javafx.scene.control.Label;

/** The sign beside the banner that says that the ship is paused or running fast, or why fast-forward has stopped. */
final class PaceSign extends Label {
    private static final double REASON_SECONDS = 5;

    private final Look look;
    private double reasonLeft;

    PaceSign(Look look) {
        this.look = look;
        setId("pace-sign");
        getStyleClass().add("chip");
        setMinWidth(USE_PREF_SIZE);
        setMaxHeight(Double.MAX_VALUE);
        Boxes.show(this, false);
    }

    void show(ShipPace pace) {
        reasonLeft = 0;
        Boxes.show(this, pace != ShipPace.NORMAL);
        if (pace == ShipPace.PAUSED) {
            say(look.text("pace.paused"), Icon.PAUSE, Tone.YELLOW);
        } else if (pace == ShipPace.FAST) {
            say(look.text("pace.fast", pace.factor()), Icon.FAST_FORWARD, Tone.INFO);
        }
    }

    void showStopped(Interruption reason) {
        reasonLeft = REASON_SECONDS;
        Boxes.show(this, true);
        say(look.text("pace.stopped", look.texts().name("pace.stopped", reason)), Icon.STOP, Tone.STEEL);
    }

    void animate(double seconds) {
        if (reasonLeft > 0) {
            reasonLeft -= seconds;
            Boxes.show(this, reasonLeft > 0);
        }
    }

    private void say(String words, Icon icon, Tone tone) {
        setText(words);
        setGraphic(icon.node());
        tone.on(this);
    }
}
