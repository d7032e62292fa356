package dogwatch.stations.viewscreen;

import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.scenario.Speaker;

import dogwatch.styles.widgets.Boxes;
import dogwatch.stations.shipplan.CompactPlates;
import javafx.scene.control.Label;
import dogwatch.styles.Look;
import org.jspecify.annotations.Nullable;
import dogwatch.styles.widgets.Panel;
import dogwatch.sim.scenario.Portrait;
import dogwatch.stations.portraits.Portraits;
import javafx.geometry.Pos;
import javafx.css.PseudoClass;
import javafx.scene.layout.StackPane;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Type;
import javafx.scene.layout.VBox;

/** Whoever is calling: their face and words, the answers with their prices and votes, and the time that is left. */
final class CallPlate {
    private static final double FACE = 136;
    /** Words with more characters than this are set smaller, to leave room for the answers. */
    private static final int LONG_WORDS = 150;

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
        answers = new RowList(look, "answers", "jobs.none", Boxes.TIGHT);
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
        words.pseudoClassStateChanged(LONG, words.getText().length() > LONG_WORDS);
        answers.show(model.answers(call));
    }
}
