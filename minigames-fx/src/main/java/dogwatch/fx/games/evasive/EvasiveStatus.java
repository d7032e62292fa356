package dogwatch.fx.games.evasive;

import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The panel beside the board: the gates, the hull, the pods, and how far the alarm sees. */
final class EvasiveStatus extends VBox {
    private static final double METER_WIDTH = 120;
    private static final double METER_HEIGHT = 12;

    private final Look look;
    private final Label stretch = Type.BIG_FIGURE.label("");
    private final Label hullWords = Type.BODY.label("");
    private final Label podWords = Type.BODY.label("");
    private final Meter hull;
    private final Meter pods;

    EvasiveStatus(Look look, EvasiveView first) {
        super(Boxes.GAP);
        this.look = look;
        hull = new Meter(first.tally().hull(), METER_WIDTH, METER_HEIGHT);
        pods = Tone.GOOD.on(new Meter(first.tally().stretches(), METER_WIDTH, METER_HEIGHT));
        VBox figures = new VBox(Type.CAPTION.label(look.text("status.stretch")), stretch);
        figures.setAlignment(Pos.CENTER_LEFT);
        getChildren()
                .addAll(
                        Boxes.row(
                                Boxes.WIDE, look.sprite(EvasiveArt.named("ship").zoomed(2.4)), figures),
                        Boxes.row(Boxes.GAP, hullWords, Boxes.spring(), hull),
                        Boxes.row(Boxes.GAP, podWords, Boxes.spring(), pods),
                        Type.NOTE.paragraph(look.text("status.damage")),
                        Type.NOTE.paragraph(look.text("status.alarm", Texts.decimal(first.alarmSeconds()))));
    }

    void draw(EvasiveView view) {
        EvasiveView.Tally tally = view.tally();
        int sound = Math.max(0, tally.hull() - tally.damage());
        stretch.setText(look.text("status.count", view.chart().stretch() + 1, tally.stretches()));
        hullWords.setText(look.text("status.hull", sound, tally.hull()));
        podWords.setText(look.text("status.pods", tally.pods(), tally.stretches()));
        double share = (double) sound / tally.hull();
        Tone.ofHealth(100 * share).on(hull).showing(share);
        pods.showing((double) tally.pods() / tally.stretches());
    }
}
