package dogwatch.fx.games.music;

import dogwatch.fx.instruments.HeadlineFigure;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.games.music.MusicView;
import dogwatch.sim.games.music.NoteGrade;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** One player's score, and how their notes have been judged. */
final class Scorecard extends VBox {
    private static final List<NoteGrade> EARNING = List.of(NoteGrade.PERFECT, NoteGrade.GREAT, NoteGrade.GOOD);

    private final Look look;
    private final HeadlineFigure score = new HeadlineFigure(Tone.PINK);
    private final Map<NoteGrade, Label> counts = new EnumMap<>(NoteGrade.class);
    private final Label strays = Type.FIGURE.label("", Tone.MUTED);

    Scorecard(Look look) {
        super(Boxes.TIGHT);
        this.look = look;
        getChildren().add(score);
        for (NoteGrade grade : EARNING) {
            Label count = Type.FIGURE.label("");
            counts.put(grade, count);
            addRow(look.texts().name("grade", grade), count);
        }
        addRow(look.text("status.strays"), strays);
    }

    private void addRow(String name, Label count) {
        getChildren().add(Boxes.row(Boxes.GAP, Type.BODY.label(name), Boxes.spring(), count));
    }

    void show(MusicView.PlayerPart stand) {
        score.show(
                stand.score(),
                look.text("status.points", look.texts().name("voice", stand.instrument())),
                MiniGameResult.MAX_SCORE);
        counts.forEach((grade, count) -> count.setText(Integer.toString(stand.count(grade))));
        strays.setText(Integer.toString(stand.strays()));
    }
}
