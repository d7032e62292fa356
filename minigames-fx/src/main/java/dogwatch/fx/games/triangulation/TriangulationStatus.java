package dogwatch.fx.games.triangulation;

import dogwatch.fx.instruments.HeadlineFigure;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.sim.games.triangulation.TriangulationView.Fix;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The panel beside the board: the probes that are left, each source's fix, and what to look for next. */
final class TriangulationStatus extends VBox {

    private final Look look;
    private final HeadlineFigure probes = new HeadlineFigure(Tone.INFO);
    private final List<Label> sources = new ArrayList<>();
    private final Label advice = Type.BODY.paragraph("", Tone.INFO);

    TriangulationStatus(Look look, TriangulationView first) {
        super(Boxes.GAP);
        this.look = look;
        for (int source = 0; source < first.sources(); source++) {
            sources.add(Type.BODY.label("", Tone.MUTED));
        }
        getChildren().add(probes);
        getChildren().addAll(sources);
        getChildren().add(advice);
    }

    void draw(TriangulationView view) {
        probes.show(view.probesLeft(), look.text("status.probes", view.probesLeft()), view.probesGiven());
        for (int index = 0; index < sources.size(); index++) {
            String state = look.text(index == view.round() ? "status.searching" : "status.to_come");
            Tone tone = index == view.round() ? Tone.TEXT : Tone.MUTED;
            if (index < view.fixes().size()) {
                Fix fix = view.fixes().get(index);
                state = look.texts().name("finding", fix.finding());
                tone = fix.found() ? Tone.GOOD : Tone.DANGER;
            }
            tone.on(sources.get(index)).setText(look.text("status.source", index + 1, state));
        }
        advice.setText(look.text("advice." + adviceFor(view)));
    }

    private static String adviceFor(TriangulationView view) {
        if (view.probesLeft() == 0 && view.flight() == null) {
            return "no_probes";
        }
        return switch (view.probes().size()) {
            case 0 -> "first";
            case 1 -> "second";
            default -> "crossing";
        };
    }
}
