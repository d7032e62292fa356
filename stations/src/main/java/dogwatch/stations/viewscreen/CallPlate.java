package dogwatch.stations.viewscreen;

import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.Decision;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.portraits.Portraits;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.stations.story.SingleItemPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Whoever is calling: their face and words, the answers with their prices and votes, and the time that is left. */
final class CallPlate {
    private static final double FACE = 152;
    /** A call with more characters than this, in its words and answers together, is set smaller. */
    private static final int LONG_CALL = 280;

    private static final int VERY_LONG_CALL = 440;
    private static final PseudoClass VERY_LONG = PseudoClass.getPseudoClass("very-long");
    private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");

    final Panel plate;

    private final Look look;
    private final SingleItemPane<Speaker> face;
    private final Label name = Boxes.styled(Type.HEADING.paragraph("", Tone.VIOLET), "station-name");
    private final Label timeLeft = Boxes.styled(Type.FIGURE.label("", Tone.CAUTION), "big");
    private final Label words = Boxes.styled(Type.LEAD.paragraph(""), "call-words");
    private final RowList answers;

    CallPlate(Look look, AuthorPictures pictures) {
        face = new SingleItemPane<>("caller-face", speaker -> Portraits.of(look, pictures, speaker, FACE));
        this.look = look;
        answers = new RowList(look, "answers", "jobs.none", Boxes.GAP);
        answers.wrapTitles();
        VBox who = new VBox(Boxes.TIGHT, Type.CAPTION.label(look.text("call")), name, timeLeft);
        who.setAlignment(Pos.CENTER_LEFT);
        plate = Tone.VIOLET.on(CompactPlates.compact(Boxes.row(Boxes.WIDE, face, who), words, answers));
        plate.setId("caller");
        plate.setMinHeight(0);
    }

    void show(ViewscreenModel model, Decision call) {
        Speaker speaker = call.plan().speaker();
        face.show(Optional.of(speaker));
        name.setText(look.texts().get(speaker.name()));
        timeLeft.setText(model.timeToAnswer(call));
        words.setText(look.texts().get(call.plan().text()));
        List<Row> rows = model.answers(call);
        int length = words.getText().length()
                + rows.stream()
                        .mapToInt(row -> row.title().length() + row.detail().length())
                        .sum();
        plate.pseudoClassStateChanged(LONG, length > LONG_CALL);
        plate.pseudoClassStateChanged(VERY_LONG, length > VERY_LONG_CALL);
        answers.show(rows);
    }
}
