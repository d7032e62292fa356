package dogwatch.fx.overlay;

import dogwatch.sim.engine.Ticks;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The large display of the time left, or of the time taken if the match has no limit. */
final class MatchTimer extends VBox {
    private static final int LAST_SECONDS = 5;
    private static final int SEGMENTS = 18;
    private static final double WIDTH = 220;
    private static final double METER_WIDTH = 188;
    private static final double METER_HEIGHT = 8;

    private final Look look;
    private final int limitSeconds;
    private final Label figure = Type.BIG_FIGURE.label("", Tone.TEXT);
    private final Meter meter = new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT);
    private int shownSeconds;

    MatchTimer(Look look, int limitSeconds, int tick) {
        this.look = look;
        this.limitSeconds = limitSeconds;
        figure.setId("timer");
        getStyleClass().add("well");
        getChildren().addAll(figure, meter);
        if (LargeText.on(look)) {
            // The side panels need the height, and the figure is large enough without its meter.
            Boxes.show(meter, false);
            figure.setStyle("-fx-font-size: 30px");
            setMinWidth(WIDTH / 2);
        }
        setAlignment(Pos.CENTER);
        setPadding(new Insets(Boxes.TIGHT, 0, Boxes.GAP, 0));
        setMaxSize(WIDTH, USE_PREF_SIZE);
        show(secondsAt(tick));
    }

    void run(int tick) {
        int seconds = secondsAt(tick);
        if (seconds != shownSeconds) {
            show(seconds);
            if (runningOut() && seconds > 0) {
                look.play(Sounds.TICK);
            }
        }
    }

    private int secondsAt(int tick) {
        int taken = tick / Ticks.PER_SECOND;
        return limitSeconds == 0 ? taken : limitSeconds - taken;
    }

    private boolean runningOut() {
        return limitSeconds > 0 && shownSeconds <= LAST_SECONDS;
    }

    private void show(int seconds) {
        shownSeconds = seconds;
        figure.setText(Texts.clock(seconds));
        meter.showing(limitSeconds == 0 ? 1 : (double) seconds / limitSeconds);
        if (runningOut()) {
            Tone.DANGER.on(figure);
            Tone.DANGER.on(meter);
        }
    }
}
