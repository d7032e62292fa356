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
    private static final double FIGURE_WIDTH = 64;

    private final Label figure = Boxes.styled(Type.FIGURE.label("", Tone.GOOD), "big");
    private final Node warning = Icon.WARNING.node();
    private final Meter meter;

    private BigGauge(String id, double width, Meter meter) {
        this.meter = meter;
        setId(id);
        setAlignment(Pos.CENTER_LEFT);
        Boxes.wide(this, width);
    }

    /** Creates a gauge with its name and figure on one line, over the bar. */
    static BigGauge wide(String id, String name, double width) {
        BigGauge gauge = new BigGauge(id, width, new Meter(SEGMENTS, width, BAR_HEIGHT));
        Label title = Boxes.styled(Type.LEAD.label(name), "row-title");
        gauge.getChildren()
                .addAll(Boxes.row(Boxes.TIGHT, title, Boxes.spring(), gauge.warning, gauge.figure), gauge.meter);
        return gauge;
    }

    /** Creates a gauge with its name over a short bar and the figure. */
    static BigGauge narrow(String id, String name, double width) {
        BigGauge gauge = new BigGauge(id, width, new Meter(SEGMENTS / 2, width - FIGURE_WIDTH, BAR_HEIGHT));
        Label title = Boxes.styled(Type.LEAD.label(name), "detail");
        gauge.getChildren()
                .addAll(
                        Boxes.row(0, title, gauge.warning),
                        Boxes.row(Boxes.TIGHT, gauge.meter, Boxes.unsqueezed(gauge.figure)));
        return gauge;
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
