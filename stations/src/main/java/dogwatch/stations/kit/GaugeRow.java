package dogwatch.stations.kit;

import dogwatch.sim.scenario.Gauge;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Meter;
import dogwatch.viewmodels.kit.TonedText;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** A gauge with a caption, a status text, a meter and marks for the limits that orders set. */
public final class GaugeRow extends PanelPart {
    private static final double LINE = 20;
    private static final double METER_TOP = 22;
    private static final double METER_HEIGHT = 16;
    private static final Rectangle2D MARK_LINE = new Rectangle2D(-1.5, -2, 3, 22);
    private static final Rectangle2D MARK_TAG = new Rectangle2D(-23, 19, 46, 18);

    private final String caption;
    private final FixedLabel state;
    private final Meter meter;
    private final OrderLimitMarks marks;

    public GaugeRow(Look look, String id, Rectangle2D box, String caption, int segments) {
        super(box);
        this.caption = caption;
        setId(id);
        double width = box.getWidth();
        Rectangle2D line = new Rectangle2D(0, 0, width, LINE);
        add(new FixedLabel(FixedLabel.Face.CAPTION, line, Pos.CENTER_LEFT)).show(caption, Tone.MUTED);
        state = add(new FixedLabel(FixedLabel.Face.SMALL_FIGURE, line, Pos.CENTER_RIGHT));
        meter = add(new Meter(segments, width, METER_HEIGHT), new Rectangle2D(0, METER_TOP, width, METER_HEIGHT));
        marks = add(new OrderLimitMarks(
                look,
                new OrderLimitMarks.Layout(
                        new Point2D(0, METER_TOP), new Point2D(width, METER_TOP), Gauge.FULL, MARK_LINE, MARK_TAG)));
    }

    public void show(double share, TonedText tonedText, List<OrderLimit> targets) {
        state.show(tonedText);
        tonedText.tone().on(meter).showing(share);
        marks.show(targets);
        setAccessibleText(caption + " " + tonedText.text());
    }
}
