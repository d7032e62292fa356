package dogwatch.stations.viewscreen;

import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.Decision;
import dogwatch.stations.portraits.Portraits;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Whoever is calling: their face and words, the answers with their prices and votes, and the time that is left. */
final class CallPlate {
    private static final double FACE = 152;
    /** A call with more characters than this, in its words and answers together, is set smaller. */
    private static final int LONG_CALL = 280;

    private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");

    final Panel plate;

    private final Look look;
    private final StackPane face = new StackPane();
    private final Label name = Boxes.styled(Type.HEADING.paragraph("", Tone.VIOLET), "station-name");
    private final Label timeLeft = Boxes.styled(Type.FIGURE.label("", Tone.CAUTION), "big");
    private final Label words = Boxes.styled(Type.LEAD.paragraph(""), "call-words");
    private final RowList answers;
    private @Nullable Portrait shownFace;

    CallPlate(Look look) {
        this.look = look;
        answers = new RowList(look, "answers", "jobs.none", Boxes.GAP);
        VBox who = new VBox(Boxes.TIGHT, Type.CAPTION.label(look.text("call")), name, timeLeft);
        who.setAlignment(Pos.CENTER_LEFT);
        plate = Tone.VIOLET.on(CompactPlates.compact(Boxes.row(Boxes.WIDE, face, who), words, answers));
        plate.setId("caller");
        plate.setMinHeight(0);
    }

    void show(ViewscreenModel model, Decision call) {
        Speaker speaker = call.plan().speaker();
        if (speaker.portrait() != shownFace) {
            shownFace = speaker.portrait();
            face.getChildren().setAll(Portraits.of(look, speaker.portrait(), FACE));
        }
        name.setText(look.texts().get(speaker.name()));
        timeLeft.setText(model.timeToAnswer(call));
        words.setText(look.texts().get(call.plan().text()));
        List<Row> rows = model.answers(call);
        int length = words.getText().length()
                + rows.stream()
                        .mapToInt(row -> row.title().length() + row.detail().length())
                        .sum();
        plate.pseudoClassStateChanged(LONG, length > LONG_CALL);
        answers.show(rows);
    }
}
