package dogwatch.styles.widgets;

import dogwatch.sim.contract.SystemState;
import dogwatch.styles.Tone;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A system's health as a meter and a number, coloured by its level. */
public final class HealthGauge extends HBox {
    private static final int SEGMENTS = 12;
    private static final double HEIGHT = 10;
    private static final double FIGURE_WIDTH = 40;

    private final Meter meter;
    private final Label figure = Type.FIGURE.label("", Tone.GOOD);

    public HealthGauge(double meterWidth) {
        super(Boxes.GAP);
        meter = new Meter(SEGMENTS, meterWidth, HEIGHT);
        setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(meter, Boxes.wide(figure, FIGURE_WIDTH));
    }

    public void show(double health) {
        Tone.ofHealth(health).on(meter).showing(health / SystemState.FULL);
        Tone.ofHealth(health).on(figure).setText(Long.toString(Math.round(health)));
    }
}
