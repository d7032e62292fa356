package dogwatch.stations.watch;

import dogwatch.sim.scenario.Gauge;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One reading of the status strip: a caption and a figure, over a meter if the reading has a full scale. */
final class StripGauge extends VBox {
    private static final double WIDTH = 124;
    private static final int SEGMENTS = 12;
    private static final double METER_HEIGHT = 8;

    private final Label figure = Boxes.unsqueezed(Type.FIGURE.label("", Tone.TEXT));
    private final Label name;
    private final Meter meter = new Meter(SEGMENTS, WIDTH, METER_HEIGHT);

    private List<Label> toned = List.of(figure);
    private Tone shownTone = Tone.TEXT;

    StripGauge(String id, String caption, boolean metered) {
        setId(id);
        setAlignment(Pos.CENTER_LEFT);
        name = Type.CAPTION.label(caption);
        if (metered) {
            Boxes.wide(this, WIDTH).getChildren().addAll(Boxes.row(Boxes.TIGHT, name, Boxes.spring(), figure), meter);
        } else {
            Boxes.unsqueezed(this).getChildren().addAll(name, figure);
        }
    }

    /** Creates the reading's form for large text, which is one low line with no meter. */
    Node inOneLine() {
        Label copy = Boxes.unsqueezed(Type.FIGURE.label("", Tone.TEXT));
        copy.textProperty().bind(figure.textProperty());
        toned = List.of(figure, copy);
        HBox line = Boxes.row(Boxes.TIGHT, Type.CAPTION.label(name.getText()), shownTone.on(copy));
        line.setId(getId());
        return Boxes.unsqueezed(line);
    }

    void show(double value, Tone tone) {
        shownTone = tone;
        toned.forEach(tone::on);
        figure.setText(Long.toString(Math.round(value)));
        tone.on(meter).showing(value / Gauge.FULL);
    }
}
