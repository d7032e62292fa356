package dogwatch.stations.viewscreen;

import dogwatch.sim.scenario.Gauge;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A value from 0 to 100 with its name and a bar, large enough to read from the back of the room. */
final class BigGauge extends VBox {
    private static final int SEGMENTS = 16;
    private static final double BAR_HEIGHT = 10;

    private final Label figure = Boxes.styled(Type.FIGURE.label("", Tone.GOOD), "big");
    private final Node warning = Icon.WARNING.node();
    private final Meter meter;

    BigGauge(String id, String name, double width) {

        meter = new Meter(SEGMENTS, width, BAR_HEIGHT);
        setId(id);
        setAlignment(Pos.CENTER_LEFT);
        Boxes.wide(this, width);
        getChildren()
                .addAll(
                        Boxes.row(
                                Boxes.TIGHT,
                                Boxes.styled(Type.LEAD.label(name), "row-title"),
                                Boxes.spring(),
                                warning,
                                figure),
                        meter);
    }

    void show(double value) {
        show(value, Long.toString(Math.round(value)));
    }

    void show(double value, String words) {
        Tone tone = Tone.ofHealth(value);
        tone.on(this);
        tone.on(figure).setText(words);
        warning.setVisible(tone == Tone.DANGER);
        meter.showing(value / Gauge.FULL);
    }
}
