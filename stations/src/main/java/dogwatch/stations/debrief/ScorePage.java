package dogwatch.stations.debrief;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.debrief.Debrief;
import dogwatch.viewmodels.debrief.ScoreLines;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The debrief's page that says where each point came from. */
final class ScorePage extends Panel {
    private static final double SOURCE_WIDTH = 150;
    private static final double POINTS_WIDTH = 72;
    private static final double BAR_WIDTH = 240;
    private static final double BAR_HEIGHT = 12;
    private static final double ROW_HEIGHT = 36;

    ScorePage(Look look, Debrief debrief) {
        super(look.text("score.caption"));
        setId("debrief-points");
        List<ScoreLines.Line> lines = ScoreLines.of(debrief, look.texts());
        int largest =
                lines.stream().mapToInt(line -> Math.abs(line.points())).max().orElse(0);
        lines.forEach(line -> getChildren().add(row(line, largest)));
        int sum = lines.stream().mapToInt(ScoreLines.Line::points).sum();
        getChildren()
                .add(Boxes.row(
                        Boxes.WIDE,
                        Boxes.wide(Type.HEADING.label(look.text("score.total")), SOURCE_WIDTH),
                        Type.NOTE.label(sum < 0 ? look.text("score.floor") : ""),
                        Boxes.spring(),
                        Type.FIGURE.label(Integer.toString(Math.max(0, sum)))));
    }

    private static Node row(ScoreLines.Line line, int largest) {
        Tone tone = line.points() < 0 ? Tone.DANGER : Tone.GOOD;
        Label how = Type.NOTE.paragraph(line.how());
        how.setPrefWidth(0);
        Region bar = tone.on(Boxes.styled(
                Boxes.wide(new Region(), BAR_WIDTH * Math.abs(line.points()) / Math.max(1, largest)), "score-bar"));
        bar.setMinHeight(BAR_HEIGHT);
        bar.setMaxHeight(BAR_HEIGHT);
        Label points = Boxes.wide(
                Type.SMALL_FIGURE.label(signed(line.points()), line.points() < 0 ? Tone.DANGER : Tone.TEXT),
                POINTS_WIDTH);
        points.setAlignment(Pos.CENTER_RIGHT);
        HBox row = Boxes.row(
                Boxes.WIDE,
                Boxes.wide(Type.BODY.label(line.source()), SOURCE_WIDTH),
                Boxes.growing(how),
                Boxes.wide(Boxes.row(0, bar), BAR_WIDTH),
                points);
        row.setMinHeight(ROW_HEIGHT);
        return row;
    }

    static String signed(int points) {
        return points == 0 ? "0" : String.format(Locale.ROOT, "%+d", points);
    }
}
