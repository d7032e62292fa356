package dogwatch.fx.games.signal;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The status panel: the carriers locked, and the message so far, which stays readable beside the result card. */
final class SignalStatus extends VBox {
    private static final int SEGMENTS = 12;
    private static final double METER_WIDTH = 160;
    private static final double METER_HEIGHT = 12;
    private static final double NAME_WIDTH = 84;
    private static final double TRANSCRIPT_HEIGHT = 66;

    private record Row(Meter meter, Node tick) {}

    private final Look look;
    private final Label count = Type.BIG_FIGURE.label("");
    private final Label transcript = Type.BODY.paragraph("", Tone.YELLOW);
    private final List<Row> rows = new ArrayList<>();

    SignalStatus(Look look) {
        super(Boxes.GAP);
        this.look = look;
        HBox headline = new HBox(Boxes.WIDE, count, Type.NOTE.label(look.text("status.locked")));
        headline.setAlignment(Pos.BASELINE_LEFT);
        getChildren().add(headline);
        for (int carrier = 1; carrier <= SignalView.CARRIERS; carrier++) {
            Row row = new Row(Tone.GOOD.on(new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT)), Icon.TICK.node(Tone.GOOD));
            Label name = Boxes.wide(Type.NOTE.label(look.text("status.carrier", carrier)), NAME_WIDTH);
            getChildren().add(Boxes.row(Boxes.GAP, name, row.meter(), row.tick()));
            rows.add(row);
        }
        transcript.setMinHeight(TRANSCRIPT_HEIGHT);
        transcript.setAlignment(Pos.TOP_LEFT);
        getChildren().addAll(Type.NOTE.label(look.text("status.outcomes")), transcript);
        Boxes.wide(this, BoardContext.STATUS_WIDTH);
    }

    void show(SignalView view, String clearText) {
        count.setText(look.text("status.count", view.locked(), SignalView.CARRIERS));
        for (int i = 0; i < rows.size(); i++) {
            boolean done = i < view.locked();
            double building = i == view.locked() ? view.meter().lock() : 0;
            rows.get(i).meter().showing(done ? 1 : building);
            rows.get(i).tick().setVisible(done);
        }
        // Show whole words only, so that the panel is laid out a few times a second at most.
        String words = view.decoded() < 1 ? clearText.substring(0, clearText.lastIndexOf(' ') + 1) : clearText;
        transcript.setText(words.isEmpty() ? look.text("status.nothing") : words);
    }
}
