package dogwatch.fx.games.halfcourt;

import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Possession;
import dogwatch.sim.games.halfcourt.ShotAttempt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The status panel: a breakdown of the latest shot's chance, and which move beats which. */
final class ShotChart {
    private final Look look;
    private final Label chance = Type.HEADING.paragraph("");
    private final Label parts = Type.BODY.paragraph("");
    private final Label fakes = Type.BODY.paragraph("", Tone.YELLOW);
    private final VBox panel;

    ShotChart(Look look) {
        this.look = look;
        chance.setText(look.text("status.no_shot"));
        parts.setText(look.text("status.formula"));
        panel = new VBox(
                Boxes.WIDE,
                fakes,
                new VBox(
                        Boxes.TIGHT,
                        Type.CAPTION.label(look.text("status.boards")),
                        Type.BODY.paragraph(look.text("status.beats"))),
                new VBox(Boxes.TIGHT, chance, parts));
    }

    Node node() {
        return panel;
    }

    void show(HalfCourtView view) {
        fakes.setText(
                look.text("status.fakes", Possession.MOST_FAKES - view.ball().fakes()));
        ShotAttempt attempt = view.attempt();
        if (attempt != null) {
            chance.setText(look.text("status.chance", Texts.percent(attempt.chance())));
            parts.setText(look.text(
                    "status.parts",
                    Texts.percent(attempt.aim()),
                    Texts.percent(attempt.timing()),
                    ShotMeter.timing(look, attempt),
                    Texts.percent(attempt.room())));
        }
    }
}
