package dogwatch.fx.instruments;

import dogwatch.fx.board.BoardContext;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A game's main number, shown large in the status panel with a label beside it. */
public final class HeadlineFigure extends VBox {
    private static final int SEGMENTS = 20;
    private static final double METER_HEIGHT = 12;

    private final Label figure;
    private final Label words = Type.NOTE.paragraph("");
    private final Meter meter = new Meter(SEGMENTS, BoardContext.STATUS_WIDTH, METER_HEIGHT);

    public HeadlineFigure(Tone tone) {
        super(Boxes.TIGHT);
        figure = Boxes.unsqueezed(Type.BIG_FIGURE.label("", tone));
        Boxes.show(tone.on(meter), false);
        getChildren().addAll(Boxes.row(Boxes.WIDE, figure, words), meter);
    }

    public void show(int count, String meaning) {
        figure.setText(Integer.toString(count));
        words.setText(meaning);
    }

    /** Shows the number and its label, with a bar that is full at the target. */
    public void show(int count, String meaning, int target) {
        show(count, meaning);
        Boxes.show(meter.showing((double) count / Math.max(1, target)), true);
    }
}
